import type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "../evidence.js";

// What decides whether a case passes. Two judges agree when these are equal, however they word or split their claims.

export function contextsConclusion({ passages, referenceClaims }: ContextEvidence): unknown {
  return [passages.some(({ useful }) => useful), referenceClaims.map(({ supportedBy }) => supportedBy.length > 0)];
}

export function answerConclusion({ stance, parts, claims }: AnswerEvidence): unknown {
  if (stance === "refused" || stance === "asked_to_clarify") return stance;
  return [claims.every(({ verdict }) => verdict === "supported"), parts.every(({ addressed }) => addressed)];
}

export function referenceConclusion({ claims }: ReferenceEvidence): unknown {
  return claims.every(({ essential, verdict }) => verdict === "covered" || (verdict === "missed" && !essential));
}
