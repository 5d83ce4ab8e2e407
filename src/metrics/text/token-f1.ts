import { answerTokens } from "./answer-tokens.js";
import { clippedMatches, fMeasure } from "./overlap.js";
import { referenceMetric } from "./reference-metric.js";

/** F1 of the words that the answer shares with the closest reference, in any order. */
export const tokenF1 = referenceMetric("token_f1", (answer, references) => {
  const given = answerTokens(answer);
  const scores = references
    .map(answerTokens)
    .map((wanted) => fMeasure(clippedMatches(given, [wanted]), given.length, wanted.length));
  return Math.max(...scores);
});
