import { contentWords } from "../../src/text/content-words.js";

export interface Source {
  id: number;
  words: Set<string>;
}

const ENOUGH = 0.6;
const isNumber = (word: string): boolean => /^\d/.test(word);

export function toSources(items: { id: number; text: string }[]): Source[] {
  return items.map(({ id, text }) => ({ id, words: new Set(contentWords(text)) }));
}

export function share(words: string[], source: Pick<Source, "words">): number {
  return words.filter((word) => source.words.has(word)).length / (words.length || 1);
}

/** A source that has most of a claim's words supports it, unless it has other numbers in place of the claim's. */
export function weigh(claim: string, sources: Source[]): { supportedBy: number[]; contradictedBy: number[] } {
  const words = contentWords(claim);
  const close = sources.filter((source) => share(words, source) >= ENOUGH);
  const agrees = (source: Source): boolean => words.filter(isNumber).every((number) => source.words.has(number));
  const conflicts = (source: Source): boolean =>
    !agrees(source) && [...source.words].some((word) => isNumber(word) && !words.includes(word));
  const supportedBy = close.filter(agrees).map(({ id }) => id);
  return { supportedBy, contradictedBy: supportedBy.length > 0 ? [] : close.filter(conflicts).map(({ id }) => id) };
}
