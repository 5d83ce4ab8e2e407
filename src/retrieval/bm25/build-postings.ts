import { searchTerms } from "../../text/search-terms.js";

/** An inverted index. Term t's postings lie from `starts[t]` up to `starts[t + 1]`. */
export interface Postings {
  termIds: Map<string, number>;
  starts: Uint32Array;
  texts: Uint32Array;
  frequencies: Uint16Array;
  /** How many terms each text has. */
  lengths: Uint32Array;
}

const MOST_FREQUENT = 0xffff;

export function buildPostings(texts: Iterable<string>): Postings {
  const termIds = new Map<string, number>();
  const textCounts: number[] = [];
  const lastSeenIn: number[] = [];
  const encoded: Uint32Array[] = [];
  for (const text of texts) {
    const terms = searchTerms(text);
    const ids = new Uint32Array(terms.length);
    const position = encoded.push(ids) - 1;
    terms.forEach((term, index) => {
      let id = termIds.get(term);
      if (id === undefined) {
        id = termIds.size;
        termIds.set(term, id);
      }
      ids[index] = id;
      if (lastSeenIn[id] === position) return;
      lastSeenIn[id] = position;
      textCounts[id] = (textCounts[id] ?? 0) + 1;
    });
  }
  return { termIds, ...invert(encoded, textCounts), lengths: Uint32Array.from(encoded, (ids) => ids.length) };
}

/** A counting sort by term, so that no term needs a list of its own. */
function invert(encoded: Uint32Array[], textCounts: number[]): Pick<Postings, "starts" | "texts" | "frequencies"> {
  const starts = new Uint32Array(textCounts.length + 1);
  let total = 0;
  textCounts.forEach((count, id) => {
    total += count;
    starts[id + 1] = total;
  });
  const texts = new Uint32Array(total);
  const frequencies = new Uint16Array(total);
  const next = starts.slice();
  const counts = new Uint32Array(textCounts.length);
  encoded.forEach((ids, position) => {
    for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
    for (const id of ids) {
      const count = counts[id];
      if (!count) continue;
      const slot = next[id] ?? 0;
      texts[slot] = position;
      frequencies[slot] = Math.min(count, MOST_FREQUENT);
      next[id] = slot + 1;
      counts[id] = 0;
    }
  });
  return { starts, texts, frequencies };
}
