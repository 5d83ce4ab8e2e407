import { listItem } from "./fence.js";

/** A sentence, claim or passage under the number that the judge cites. It keeps its number when a request is split. */
export interface Numbered {
  id: number;
  text: string;
}

export function numbered(texts: readonly string[]): Numbered[] {
  return texts.map((text, index) => ({ id: index + 1, text }));
}

/** The reply must hold each number that was asked about, once, and no other. */
export function idsProblem(field: string, given: { id: number }[], asked: Numbered[]): string | undefined {
  const ids = new Set(given.map(({ id }) => id));
  if (given.length === asked.length && asked.every(({ id }) => ids.has(id))) return undefined;
  const list = (items: { id: number }[]): string => `[${items.map(({ id }) => id).join(", ")}]`;
  return `"${field}" must have exactly one entry for each id in ${list(asked)}, but has ${list(given)}`;
}

export function citationProblem(what: string, cited: number[], known: Numbered[]): string | undefined {
  const unknown = cited.find((number) => !known.some(({ id }) => id === number));
  return unknown === undefined ? undefined : `it cites ${what} ${unknown}, which does not exist`;
}

export function inIdOrder<Item extends { id: number }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.id - b.id);
}

export function distinct(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The items that this request is not about are shown without a number. */
export function numberedLines(items: Numbered[], judged: Numbered[] = items): string {
  const ids = new Set(judged.map(({ id }) => id));
  return items.map(({ id, text }) => listItem(ids.has(id) ? `(${id})` : "-", text)).join("\n");
}

/** Under the numbers in square brackets that a judge cites as evidence. */
export function citableLines(items: Numbered[]): string {
  return items.map(({ id, text }) => listItem(`[${id}]`, text)).join("\n");
}
