import { searchTerms } from "./search-terms.js";

const STOP_WORDS = new Set(
  "a an the of to in on at by for from with and or is are was were be been do does did what which who when where why how it its this that i you my can".split(
    " ",
  ),
);

/** The words that carry a text's meaning, in order. */
export function contentWords(text: string): string[] {
  return searchTerms(text)
    .filter((term) => !STOP_WORDS.has(term))
    .map((term) => term.replace(/(?<=\p{L}{3})(?:ing|ed|s)$/u, ""));
}
