import type { AnswerEvidence } from "../judges/evidence.js";
import { canJudgeAnswers, hasInScopeCases, REASONS, rightlyClarified, skipOutOfScope } from "./applicability.js";
import { type BuiltinMetric, builtinMetric, defineMetric, type Metric } from "./metric.js";
import { notApplicable } from "./score.js";

/** A metric of the answer to a question that should have got one. */
export function inScopeAnswerMetric(
  name: string,
  better: Metric["better"],
  measure: (evidence: AnswerEvidence) => number | boolean,
): BuiltinMetric {
  const metric = defineMetric({
    name,
    better,
    needs: ["judge_answer"],
    skip: skipOutOfScope,
    score({ judge_answer: evidence }, { testCase }) {
      if (!evidence) return notApplicable(REASONS.noAnswer);
      return rightlyClarified(evidence, testCase) ? notApplicable(REASONS.clarified) : measure(evidence);
    },
  });
  return builtinMetric(metric, (available) => canJudgeAnswers(available) && hasInScopeCases(available));
}
