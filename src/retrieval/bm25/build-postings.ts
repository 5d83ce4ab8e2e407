import { searchTerms } from "../../text/search-terms.js";
import { Vocabulary } from "./vocabulary.js";

/** A posting is one integer: a text's position, above 8 bits for how often the term is in it. */
export const FREQUENCY_BITS = 8;
export const MOST_FREQUENT = 2 ** FREQUENCY_BITS - 1;

/** An inverted index. Term t's postings lie from `starts[t]` up to `starts[t + 1]`. */
interface Postings {
  vocabulary: Vocabulary;
  starts: Uint32Array;
  postings: Uint32Array;
  /** How many terms each text has. */
  lengths: Uint32Array;
}

/** A counting sort by term, so that no term needs a list of its own. */
export function buildPostings(texts: Iterable<string>): Postings {
  const vocabulary = new Vocabulary();
  const encoded = Array.from(texts, (text) => encode(searchTerms(text), vocabulary));

  const starts = new Uint32Array(vocabulary.size + 1);
  for (const ids of encoded) countTexts(ids, starts);
  for (let id = 1; id < starts.length; id++) starts[id] = (starts[id] ?? 0) + (starts[id - 1] ?? 0);

  const postings = new Uint32Array(starts.at(-1) ?? 0);
  const next = starts.slice();
  for (const [position, ids] of encoded.entries()) post(ids, position, postings, next);
  return { vocabulary, starts, postings, lengths: Uint32Array.from(encoded, (ids) => ids.length) };
}

/** Sorted, so that a term's repeats lie together. */
function encode(terms: string[], vocabulary: Vocabulary): Uint32Array {
  const ids = new Uint32Array(terms.length);
  for (let index = 0; index < terms.length; index++) ids[index] = vocabulary.add(terms[index] ?? "");
  return ids.sort();
}

function countTexts(ids: Uint32Array, counts: Uint32Array): void {
  let previous = -1;
  for (const id of ids) {
    if (id !== previous) counts[id + 1] = (counts[id + 1] ?? 0) + 1;
    previous = id;
  }
}

function post(ids: Uint32Array, position: number, postings: Uint32Array, next: Uint32Array): void {
  for (let from = 0, to = 0; from < ids.length; from = to) {
    const id = ids[from] ?? 0;
    while (to < ids.length && ids[to] === id) to++;
    const slot = next[id] ?? 0;
    postings[slot] = (position << FREQUENCY_BITS) | Math.min(to - from, MOST_FREQUENT);
    next[id] = slot + 1;
  }
}
