import { hash } from "node:crypto";
import { searchTerms } from "../../src/text/search-terms.js";

const DIMENSIONS = 256;

/** A hashed bag of words: texts that share words are close. The first number keeps every vector from being zero. */
export function embed(text: string): number[] {
  const vector = Array.from({ length: DIMENSIONS }, (_, index): number => (index === 0 ? 0.1 : 0));
  for (const term of new Set(searchTerms(text))) {
    const slot = hash("md5", term, "buffer").readUInt16BE() % DIMENSIONS;
    vector[slot] = (vector[slot] ?? 0) + 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}
