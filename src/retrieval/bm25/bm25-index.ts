import { searchTerms } from "../../text/search-terms.js";
import { type Hit, topScores } from "../top-scores.js";
import { buildPostings, FREQUENCY_BITS, MOST_FREQUENT } from "./build-postings.js";

const K1 = 1.2;
const B = 0.75;
/** A term in more than this share of the texts is worth trying to skip. */
const COMMON_SHARE = 0.25;
/** With more, searching a term's postings for each costs more than reading them all. */
const MOST_CONTENDERS = 1000;

interface Term {
  postings: Uint32Array;
  /** The most that it can add to a score. */
  weight: number;
}

/**
 * Indexes `texts` and returns their search function. A text scores the sum, over the query's distinct terms, of
 * ln(1 + (N - df + 0.5) / (df + 0.5)) × tf (k1 + 1) / (tf + k1 (1 - b + b × length / mean length)).
 */
export function bm25Index(texts: Iterable<string>): (query: string, k: number) => Hit[] {
  const { vocabulary, starts, postings, lengths } = buildPostings(texts);
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const saturation = Float64Array.from(lengths, (length) => K1 * (1 - B + (B * length) / meanLength));
  const scores = new Float64Array(lengths.length);

  function termsOf(query: string): Term[] {
    return [...new Set(searchTerms(query))].flatMap((term) => {
      const id = vocabulary.find(term);
      if (id === undefined) return [];
      const own = postings.subarray(starts[id], starts[id + 1]);
      return {
        postings: own,
        weight: (K1 + 1) * Math.log(1 + (lengths.length - own.length + 0.5) / (own.length + 0.5)),
      };
    });
  }

  return (query, k) => {
    scores.fill(0);
    const terms = termsOf(query).sort((a, b) => b.weight - a.weight);
    let contenders: number[] | undefined;
    terms.forEach((term, index) => {
      if (term.postings.length > COMMON_SHARE * scores.length)
        contenders ??= stillInReach(scores, k, terms.slice(index));
      addScores(contenders ? postingsOf(contenders, term.postings) : term.postings, term.weight, saturation, scores);
    });
    return topScores(scores, k, 0);
  };
}

function addScores(postings: Uint32Array, weight: number, saturation: Float64Array, scores: Float64Array): void {
  const [bits, mask] = [FREQUENCY_BITS, MOST_FREQUENT];
  for (let slot = 0; slot < postings.length; slot++) {
    const posting = postings[slot] ?? 0;
    const text = posting >>> bits;
    const tf = posting & mask;
    scores[text] = (scores[text] ?? 0) + (weight * tf) / (tf + (saturation[text] ?? 0));
  }
}

/** The texts that the `remaining` terms could still lift into the first k, or undefined if they are many. */
function stillInReach(scores: Float64Array, k: number, remaining: Term[]): number[] | undefined {
  const reach = remaining.reduce((sum, { weight }) => sum + weight, 0);
  const kth = topScores(scores, k, reach)[k - 1];
  if (!kth) return undefined;
  const least = kth.score - reach;
  const texts: number[] = [];
  for (let text = 0; text < scores.length; text++) {
    if ((scores[text] ?? 0) >= least && texts.push(text) > k + MOST_CONTENDERS) return undefined;
  }
  return texts;
}

/** The postings of `texts`, by binary search. Both lists ascend. */
function postingsOf(texts: number[], postings: Uint32Array): Uint32Array {
  const bits = FREQUENCY_BITS;
  const found: number[] = [];
  let low = 0;
  for (const text of texts) {
    for (let high = postings.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((postings[middle] ?? 0) >>> bits < text) low = middle + 1;
      else high = middle;
    }
    const posting = postings[low];
    if (posting !== undefined && posting >>> bits === text) found.push(posting);
  }
  return Uint32Array.from(found);
}
