import { REASONING_NAME } from "../../text/clean-answer.js";
import type { StructuredRequest } from "../clients.js";
import { normaliseForms, wireSchema } from "./json-schema.js";

type Expected<Reply> = Pick<StructuredRequest<Reply>, "schema" | "check">;
/** `json` is what to store: it reads back as `value`. */
type Reading<Reply> = { value: Reply; json: unknown } | { problem: string };

const REASONING_OPENS = new RegExp(`<${REASONING_NAME}>`, "i");
const REASONING_CLOSES = new RegExp(`</${REASONING_NAME}>`, "iy");
/** Either of these beside an object means that it is a fragment of a broken one. */
const REST_OF_JSON = /^\s*(?:[\]}]|,\s*["{])/;
const BROKEN_JSON = /":\s*(?:["[{\d]|true|false)/;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
export const CUT = { problem: "it stops before the JSON is complete" };

/** Finds the one JSON object in a model's reply and validates it. Nothing is repaired: a mended verdict is a guess. */
export function parseReply<Reply>(content: string, expected: Expected<Reply>): Reading<Reply> {
  const objects = jsonObjects(content);
  if (!objects) return CUT;
  const readings = objects.map((json) => validateReply(json, expected));
  const valid = readings.filter((reading) => "value" in reading);
  if (new Set(valid.map(({ value }) => JSON.stringify(value))).size > 1) {
    return { problem: "it holds several different JSON objects" };
  }
  // Of a draft and its correction, the draft must not win by being the valid one.
  return readings.at(-1) ?? { problem: "it holds no valid JSON object" };
}

export function validateReply<Reply>(given: unknown, { schema, check }: Expected<Reply>): Reading<Reply> {
  let json = given;
  let parsed = schema.safeParse(json);
  if (!parsed.success) {
    json = normaliseForms(given, wireSchema(schema).schema);
    parsed = schema.safeParse(json);
  }
  if (!parsed.success) {
    const issues = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".")}: ${message}`);
    return { problem: issues.join("; ") };
  }
  const problem = check?.(parsed.data);
  return problem === undefined ? { value: parsed.data, json } : { problem };
}

/** The outermost objects that follow any reasoning; undefined if the text ends inside an object or the reasoning. */
function jsonObjects(content: string): unknown[] | undefined {
  const whole = tryParse(content);
  if (whole !== undefined) return [whole];
  const text = afterReasoning(content);
  if (text === undefined) return undefined;
  const objects: unknown[] = [];
  let prose = "";
  let proseFrom = 0;
  const opening = /\{\s*(?:["']|$)/g;
  for (let start = opening.exec(text); start; start = opening.exec(text)) {
    opening.lastIndex = endOfObject(text, start.index);
    if (opening.lastIndex === 0) return undefined;
    const json = tryParse(text.slice(start.index, opening.lastIndex));
    if (json === undefined) return [];
    objects.push(json);
    prose += text.slice(proseFrom, start.index);
    proseFrom = opening.lastIndex;
    if (REST_OF_JSON.test(text.slice(proseFrom))) return [];
  }
  return BROKEN_JSON.test(prose + text.slice(proseFrom)) ? [] : objects;
}

/** The opening tag may be absent. Tags inside a complete JSON object are quoted text, and not reasoning. */
function afterReasoning(content: string): string | undefined {
  let from = 0;
  let isReasoning = false;
  let scannedTo = 0;
  for (let at = 0; at < content.length; at++) {
    if (content[at] === "{" && at >= scannedTo) {
      const end = endOfObject(content, at);
      scannedTo = end || content.length;
      if (end > 0 && tryParse(content.slice(at, end)) !== undefined) at = end - 1;
    } else if (content[at] === "<") {
      REASONING_CLOSES.lastIndex = at;
      if (REASONING_CLOSES.test(content)) {
        [from, isReasoning] = [REASONING_CLOSES.lastIndex, false];
        // A draft may have left a brace open, which says nothing about what follows it.
        scannedTo = from;
      } else isReasoning ||= content.slice(at, at + 11).search(REASONING_OPENS) === 0;
    }
  }
  return isReasoning ? undefined : content.slice(from);
}

/** The index after the brace that closes the one at `start`, or 0 if none does. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === "\\" ? 1 : 0;
    else if (char === "{") depth++;
    else if (char === "}" && --depth === 0) return at + 1;
  }
  return 0;
}

/** JSON.parse keeps the last of a repeated key, which would drop a verdict unseen. */
function tryParse(text: string): unknown {
  try {
    const json = JSON.parse(text);
    const colons = (source: string): number => source.replace(STRING, "").split(":").length;
    return colons(text) === colons(JSON.stringify(json)) ? json : undefined;
  } catch {
    return undefined;
  }
}
