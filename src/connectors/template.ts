import { randomUUID } from "node:crypto";
import { InputError } from "../errors.js";
import { isRecord } from "../files/row.js";
import { givesAnswers, type Query, type Role } from "./connection.js";
import { numberPassages } from "./number-passages.js";

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const WHOLE_PLACEHOLDER = /^\{\{\s*(\w+)\s*\}\}$/;

export type TemplateValues = Query & { vector?: number[] };

const VALUES = new Map<string, (query: TemplateValues) => unknown>([
  ["question", ({ question }) => question],
  ["k", ({ k }) => k],
  ["history", ({ history }) => history.map((turn) => ({ ...turn }))],
  [
    "messages",
    ({ history, question }) => [...history.map((turn) => ({ ...turn })), { role: "user", content: question }],
  ],
  ["transcript", transcript],
  ["contexts", ({ contexts = [] }) => contexts.map((passage) => ({ ...passage }))],
  ["texts", ({ contexts = [] }) => contexts.map(({ text }) => text)],
  ["context", ({ contexts = [] }) => numberPassages(contexts)],
  ["vector", ({ vector }) => vector],
  ["uuid", () => randomUUID()],
]);

const QUESTION = ["question", "messages", "transcript", "vector"];
const HISTORY = ["history", "messages", "transcript"];
const PASSAGES = ["contexts", "texts", "context"];

/** Checks that a template can carry its role's queries, and returns the names of its placeholders. */
export function checkTemplate(template: unknown, role: Role): Set<string> {
  const used = new Set<string>();
  mapStrings(template, (text) => {
    for (const [, name = ""] of text.matchAll(PLACEHOLDER)) used.add(name);
    return text;
  });
  const takesPassages = role === "generator" || role === "reranker";
  const known = [...VALUES.keys()].filter((name) => (takesPassages ? name !== "k" : !PASSAGES.includes(name)));
  const unknown = [...used].find((name) => !known.includes(name));
  if (unknown) throw new InputError(`${role}: {{${unknown}}} is not one of its placeholders: ${known.join(", ")}.`);
  if (!usesAny(used, QUESTION))
    throw new InputError(`${role}: the request never holds the question. Add "{{question}}".`);
  if (takesPassages && !usesAny(used, PASSAGES)) {
    throw new InputError(
      `${role}: the request never holds the passages. Add "{{contexts}}", "{{texts}}" or "{{context}}".`,
    );
  }
  return used;
}

/** An answer given without the earlier turns would be judged as if it had seen them. */
export function checkHistoryIsSent(used: Set<string>, { history }: Query, role: Role): void {
  if (history.length === 0 || !givesAnswers(role) || usesAny(used, HISTORY)) return;
  throw new Error(
    `This case has a history, which the ${role}'s request leaves out. Add "{{history}}", "{{messages}}" or "{{transcript}}" to it.`,
  );
}

/** Works on parsed data, so no text can break out of its string. A placeholder on its own keeps its value's type. */
export function fillTemplate(template: unknown, values: TemplateValues): unknown {
  return mapStrings(template, (text) => {
    const name = WHOLE_PLACEHOLDER.exec(text)?.[1];
    return name ? VALUES.get(name)?.(values) : fillText(text, values);
  });
}

export function fillText(text: string, values: TemplateValues, encode: (value: string) => string = String): string {
  return text.replace(PLACEHOLDER, (_match, name: string) => {
    const value = VALUES.get(name)?.(values);
    return encode(typeof value === "string" ? value : JSON.stringify(value));
  });
}

/** A copy of JSON data with each string replaced. */
export function mapStrings(data: unknown, change: (text: string) => unknown): unknown {
  if (typeof data === "string") return change(data);
  if (Array.isArray(data)) return data.map((item) => mapStrings(item, change));
  if (!isRecord(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([name, value]) => {
      // YAML reads a bare {{k}} as a map whose key is a map.
      const bare = /^\{ ?(\w+) ?\}$/.exec(name)?.[1];
      return value === null && bare ? refuseBare(bare) : [name, mapStrings(value, change)];
    }),
  );
}

function refuseBare(name: string): never {
  throw new InputError(`In YAML a placeholder needs quotation marks: write "{{${name}}}".`);
}

function usesAny(used: Set<string>, names: string[]): boolean {
  return names.some((name) => used.has(name));
}

function transcript({ history, question }: Query): string {
  if (history.length === 0) return question;
  return [...history.map(({ role, content }) => `${role}: ${content}`), `user: ${question}`].join("\n");
}
