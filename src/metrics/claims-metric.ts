import type { Claim } from "../judges/evidence.js";
import { canJudgeClaims, REASONS, whyClaimsUnchecked } from "./applicability.js";
import { type BuiltinMetric, builtinMetric, defineMetric, type Metric } from "./metric.js";
import { notApplicable } from "./score.js";

/** A metric of an answer's claims. `measure` is given at least one. */
export function claimsMetric(
  name: string,
  better: Metric["better"],
  measure: (claims: readonly Claim[]) => number | boolean,
): BuiltinMetric {
  const metric = defineMetric({
    name,
    better,
    needs: ["judge_answer"],
    score({ judge_answer: evidence }) {
      if (!evidence) return notApplicable(REASONS.noAnswer);
      const reason = whyClaimsUnchecked(evidence);
      return reason ? notApplicable(reason) : measure(evidence.claims);
    },
  });
  return builtinMetric(metric, canJudgeClaims);
}
