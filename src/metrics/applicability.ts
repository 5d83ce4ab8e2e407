import type { Case } from "../dataset/case.js";
import type { AnswerEvidence } from "../judges/evidence.js";
import type { Available } from "./metric.js";

/** Why a score is not applicable. */
export const REASONS = {
  outOfScope: "out-of-scope case",
  inScope: "in-scope case",
  noLabels: "no relevance labels",
  labelsMissing: "no labelled passage is in the corpus",
  noReference: "no reference",
  noPassages: "the system returned no passages",
  noPassageIds: "the system returned no passages that labels can match",
  noPassageText: "the system returned no passage text",
  noUsefulPassage: "no useful passage",
  noAnswer: "no answer",
  refusal: "refusal",
  noClaims: "no claims",
  clarified: "asked to clarify an ambiguous question",
} as const;

export function skipOutOfScope(testCase: Case): string | undefined {
  return testCase.answerable ? undefined : REASONS.outOfScope;
}

export function skipInScope(testCase: Case): string | undefined {
  return testCase.answerable ? REASONS.inScope : undefined;
}

export function skipWithoutReference(testCase: Case): string | undefined {
  return skipOutOfScope(testCase) ?? (testCase.reference ? undefined : REASONS.noReference);
}

export function skipWithoutLabels({ relevantIds, referenceContexts, answerable }: Case): string | undefined {
  if (!answerable) return REASONS.outOfScope;
  const hasIds = Array.isArray(relevantIds)
    ? relevantIds.length > 0
    : Object.values(relevantIds ?? {}).some((grade) => grade >= 1);
  return hasIds || referenceContexts?.length ? undefined : REASONS.noLabels;
}

/** Asking to clarify is a refusal too, except where `rightlyClarified`. */
export function refused({ stance }: AnswerEvidence): boolean {
  return stance === "refused" || stance === "asked_to_clarify";
}

export function rightlyClarified({ stance }: AnswerEvidence, testCase: Case): boolean {
  return stance === "asked_to_clarify" && testCase.category === "ambiguous";
}

/** The reason why an answer's claims cannot be held against its passages. */
export function whyClaimsUnchecked(evidence: AnswerEvidence): string | undefined {
  if (evidence.passagesUnknown) return REASONS.noPassageText;
  if (refused(evidence)) return REASONS.refusal;
  return evidence.claims.length === 0 ? REASONS.noClaims : undefined;
}

export function canJudgeAnswers({ judge, answers }: Available): boolean {
  return judge && answers;
}

export function canJudgeClaims(available: Available): boolean {
  return canJudgeAnswers(available) && available.passages;
}

export function hasInScopeCases({ cases, outOfScope }: Available): boolean {
  return cases > outOfScope;
}
