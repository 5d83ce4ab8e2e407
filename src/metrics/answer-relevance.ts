import type { AnswerEvidence } from "../judges/evidence.js";
import { share } from "../stats/share.js";
import { refused } from "./applicability.js";
import { inScopeAnswerMetric } from "./in-scope-answer-metric.js";

export function partsAddressed({ parts }: AnswerEvidence): number {
  return share(parts, (part) => part.addressed);
}

/** The share of the question's parts addressed × the share of claims on topic. A refusal is 0. */
export function relevanceOf(evidence: AnswerEvidence): number {
  if (refused(evidence)) return 0;
  const onTopic = evidence.claims.length === 0 ? 1 : share(evidence.claims, (claim) => claim.onTopic);
  return partsAddressed(evidence) * onTopic;
}

export const answerRelevance = inScopeAnswerMetric("answer_relevance", "higher", relevanceOf);
