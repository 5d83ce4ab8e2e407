import { answerTokens } from "./answer-tokens.js";
import { referenceMetric } from "./reference-metric.js";

/** 1 if the answer has the same words, in the same order, as any reference. */
export const exactMatch = referenceMetric("exact_match", (answer, references) => {
  const plain = (text: string): string => answerTokens(text).join(" ") || text.trim();
  return Number(references.map(plain).includes(plain(answer)));
});
