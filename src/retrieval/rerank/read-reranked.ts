import { z } from "zod";
import { describeValue } from "../../connectors/reply/describe-value.js";
import { readPassages } from "../../connectors/reply/read-passages.js";
import type { Passage } from "../../dataset/passage.js";

const scoredIndex = z.union([
  z.object({ index: z.number(), score: z.number() }),
  z
    .object({ index: z.number(), relevance_score: z.number() })
    .transform(({ index, relevance_score }) => ({ index, score: relevance_score })),
]);

/** A reranker returns passages in its order, or a score for each position of those that it was `given`. */
export function readReranked(reply: unknown, given: Passage[], source: string): Passage[] {
  const scored = z.array(scoredIndex).safeParse(reply).data;
  if (!scored) return readPassages(reply, source).map((passage) => withIdentity(passage, given));
  if (new Set(scored.map(({ index }) => index)).size < scored.length || scored.some(({ index }) => !given[index])) {
    throw new Error(
      `${source} was given ${given.length} passages, and its indices do not fit: ${describeValue(reply)}`,
    );
  }
  return scored
    .sort((a, b) => b.score - a.score || a.index - b.index)
    .map(({ index, score }) => ({ text: "", ...given[index], score }));
}

/** A reranker that returns only texts, or only ids, must not lose the rest and look like a drop in recall. */
function withIdentity(passage: Passage, given: Passage[]): Passage {
  const original = given.find(({ id, text }) => (passage.id === undefined ? text === passage.text : id === passage.id));
  if (!original) return passage;
  const { score: _, ...identity } = original;
  return { ...identity, ...passage, text: passage.text || original.text };
}
