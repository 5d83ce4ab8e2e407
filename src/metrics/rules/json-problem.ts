import { InputError, messageOf } from "../../errors.js";
import type { Localized } from "../../text/language.js";

/** Strict, as the program that reads the answer would be: a code fence around the JSON breaks the rule. */
export async function jsonProblem(text: string, schema: true | object): Promise<Localized | undefined> {
  let value: unknown;
  try {
    value = JSON.parse(text, withoutPrototype);
  } catch {
    return text.includes("```")
      ? { en: "The answer is not bare JSON: it has a code fence.", zh: "回答不是纯 JSON：其中带有代码块标记。" }
      : { en: "The answer is not valid JSON.", zh: "回答不是有效的 JSON。" };
  }
  const problem = schema === true ? undefined : await schemaProblem(value, schema);
  if (problem === undefined) return undefined;
  return { en: `The JSON does not fit the schema at ${problem}`, zh: `JSON 不符合 schema：${problem}` };
}

async function schemaProblem(value: unknown, schema: object): Promise<string | undefined> {
  const { Validator } = await import("@langchain/core/utils/json_schema");
  try {
    // The validator writes into the schema that it is given.
    const deepest = new Validator(structuredClone(schema), "2020-12").validate(value).errors.at(-1);
    return deepest && `${decodeURI(deepest.instanceLocation)}: ${deepest.error}`;
  } catch (error) {
    throw new InputError(`rules: a JSON Schema cannot be used: ${messageOf(error).split("\n")[0]}`);
  }
}

/** Or a required field named "constructor" would always seem to be there. */
function withoutPrototype(_key: string, value: unknown): unknown {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.setPrototypeOf(value, null)
    : value;
}
