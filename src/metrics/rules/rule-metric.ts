import { fingerprint } from "../../text/fingerprint.js";
import { REASONS, skipOutOfScope } from "../applicability.js";
import { explained } from "../explained.js";
import { defineMetric, type Metric } from "../metric.js";
import { skipOutside } from "../scope.js";
import { notApplicable } from "../score.js";
import { skipWithoutReferences } from "../text/reference-metric.js";
import { ruleProblem } from "./rule-problem.js";
import type { RuleSettings } from "./rules-schema.js";

/** 1 where the rule holds. A case that breaks it fails. */
export function ruleMetric(rule: RuleSettings): Metric {
  return defineMetric({
    name: rule.name,
    needs: rule.citations || rule.done ? ["generate", "contexts"] : ["generate"],
    threshold: 1,
    smoke: rule.smoke,
    definition: definitionOf(rule),
    skip(testCase) {
      // A right refusal has nothing to cite.
      const own = rule.set ? skipWithoutReferences : rule.citations ? skipOutOfScope : undefined;
      return skipOutside(rule, testCase) ?? own?.(testCase);
    },
    async score(inputs, context) {
      if (!inputs.generate) return notApplicable(REASONS.noAnswer);
      const contexts = "contexts" in inputs ? inputs.contexts : undefined;
      if (rule.citations && !contexts) return notApplicable(REASONS.noPassages);
      const problem = await ruleProblem(rule, { answer: inputs.generate.answer, contexts }, context);
      return problem ? explained(0, problem) : 1;
    },
  });
}

function definitionOf({
  smoke: _smoke,
  skipJudge: _skipJudge,
  matches,
  notMatches,
  done,
  ...data
}: RuleSettings): string {
  return fingerprint([data, ...[matches, notMatches, done].map(String)]);
}
