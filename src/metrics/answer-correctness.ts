import type { ReferenceEvidence } from "../judges/evidence.js";
import { share } from "../stats/share.js";
import { canJudgeAnswers, REASONS, refused, rightlyClarified, skipWithoutReference } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** A reference must ask for something: if the judge finds no claim essential, all are. */
export function essentialClaims({ claims }: ReferenceEvidence): ReferenceEvidence["claims"] {
  const essential = claims.filter((claim) => claim.essential);
  return essential.length > 0 ? essential : claims;
}

/** Essential reference claims covered / essential reference claims; 0 if any reference claim is contradicted. */
export function correctnessOf(evidence: ReferenceEvidence): number {
  if (evidence.claims.some((claim) => claim.verdict === "contradicted")) return 0;
  return share(essentialClaims(evidence), (claim) => claim.verdict === "covered");
}

export const answerCorrectness = builtinMetric(
  defineMetric({
    name: "answer_correctness",
    needs: ["judge_reference", "judge_answer"],
    skip: skipWithoutReference,
    score({ judge_reference: reference, judge_answer: answer }, { testCase }) {
      if (!answer) return notApplicable(REASONS.noAnswer);
      if (!reference) return notApplicable(REASONS.noReference);
      if (rightlyClarified(answer, testCase)) return notApplicable(REASONS.clarified);
      return refused(answer) ? 0 : correctnessOf(reference);
    },
  }),
  (available) => canJudgeAnswers(available) && available.withReference > 0,
);
