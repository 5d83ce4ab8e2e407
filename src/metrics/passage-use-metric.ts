import type { Claim } from "../judges/evidence.js";
import { canJudgeClaims, hasInScopeCases, REASONS, skipOutOfScope, whyClaimsUnchecked } from "./applicability.js";
import { type BuiltinMetric, builtinMetric, defineMetric, type Metric } from "./metric.js";
import { notApplicable, type Score } from "./score.js";

/** A metric of how an answer's claims draw on the passages, useful or not. `measure` is given at least one claim. */
export function passageUseMetric(
  name: string,
  better: Metric["better"],
  measure: (claims: readonly Claim[], useful: readonly boolean[]) => number | Score,
): BuiltinMetric {
  const metric = defineMetric({
    name,
    better,
    needs: ["judge_answer", "judge_contexts"],
    skip: skipOutOfScope,
    score({ judge_answer: answer, judge_contexts: contexts }) {
      if (!answer) return notApplicable(REASONS.noAnswer);
      if (!contexts) return notApplicable(REASONS.noPassageText);
      const reason = whyClaimsUnchecked(answer);
      if (reason) return notApplicable(reason);
      return measure(
        answer.claims,
        contexts.passages.map(({ useful }) => useful),
      );
    },
  });
  return builtinMetric(metric, (available) => canJudgeClaims(available) && hasInScopeCases(available));
}

/** The positions of the passages that support any of the claims. */
export function passagesFollowed(claims: readonly Claim[]): Set<number> {
  const supported = claims.filter(({ verdict }) => verdict === "supported");
  return new Set(supported.flatMap(({ citations }) => citations.map(({ passage }) => passage)));
}
