import { contentWords } from "../../src/text/content-words.js";
import { splitSentences } from "../../src/text/split-sentences.js";
import type { Prediction } from "./judge-rows.js";
import { balancedAccuracy, mean } from "./measures.js";
import type { Row } from "./rows.js";

/**
 * Scores an answer by its worst sentence's share of content words missing from the passages. One threshold serves
 * all the sets: the best one on the rows that are not held back.
 */
export function overlapBaseline(sets: readonly (readonly Row[])[]): Prediction[][] {
  const scored = sets.map((rows) => rows.map((row) => ({ row, score: worstMissingShare(row) })));
  const at = (threshold: number): Prediction[][] =>
    scored.map((rows) => rows.map((one) => ({ ...one, flagged: one.score > threshold })));
  const merit = (threshold: number): number =>
    mean(at(threshold).map((predictions) => balancedAccuracy(predictions.filter(({ row }) => !row.heldBack))));
  const thresholds = Array.from({ length: 50 }, (_, step) => step / 50);
  return at(thresholds.reduce((best, threshold) => (merit(threshold) > merit(best) ? threshold : best), 0.5));
}

function worstMissingShare({ answer, contexts }: Row): number {
  const known = new Set(contexts.flatMap(contentWords));
  const sentences = splitSentences(answer).map(contentWords);
  return Math.max(
    0,
    ...sentences.map((words) => words.filter((word) => !known.has(word)).length / (words.length || 1)),
  );
}
