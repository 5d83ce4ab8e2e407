import { correctnessOf } from "./answer-correctness.js";
import { canJudgeClaims, REASONS, skipWithoutReference, whyClaimsUnchecked } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** 1 if the answer is right and no passage supports any of its on-topic claims: the model knew it, or guessed. */
export const correctWithoutSupport = builtinMetric(
  defineMetric({
    name: "correct_without_support",
    better: "lower",
    needs: ["judge_answer", "judge_reference"],
    skip: skipWithoutReference,
    score({ judge_answer: answer, judge_reference: reference }) {
      if (!answer || !reference) return notApplicable(REASONS.noAnswer);
      const reason = whyClaimsUnchecked(answer);
      if (reason) return notApplicable(reason);
      return (
        correctnessOf(reference) === 1 && !answer.claims.some((claim) => claim.onTopic && claim.verdict === "supported")
      );
    },
  }),
  (available) => canJudgeClaims(available) && available.withReference > 0,
);
