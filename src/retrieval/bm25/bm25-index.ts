import { searchTerms } from "../../text/search-terms.js";
import { type Hit, topScores } from "../top-scores.js";
import { buildPostings } from "./build-postings.js";

const K1 = 1.2;
const B = 0.75;

/**
 * Indexes `texts` and returns their search function. A text scores the sum, over the query's distinct terms, of
 * ln(1 + (N - df + 0.5) / (df + 0.5)) × tf (k1 + 1) / (tf + k1 (1 - b + b × length / mean length)).
 */
export function bm25Index(texts: Iterable<string>): (query: string, k: number) => Hit[] {
  const { termIds, starts, texts: postings, frequencies, lengths } = buildPostings(texts);
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const saturation = Float64Array.from(lengths, (length) => K1 * (1 - B + (B * length) / meanLength));
  const scores = new Float64Array(lengths.length);

  function addTerm(start: number, end: number): void {
    const df = end - start;
    const weight = (K1 + 1) * Math.log(1 + (lengths.length - df + 0.5) / (df + 0.5));
    for (let slot = start; slot < end; slot++) {
      const text = postings[slot] ?? 0;
      const tf = frequencies[slot] ?? 0;
      scores[text] = (scores[text] ?? 0) + (weight * tf) / (tf + (saturation[text] ?? 0));
    }
  }

  return (query, k) => {
    scores.fill(0);
    for (const term of new Set(searchTerms(query))) {
      const id = termIds.get(term);
      if (id !== undefined) addTerm(starts[id] ?? 0, starts[id + 1] ?? 0);
    }
    return topScores(scores, k, 0);
  };
}
