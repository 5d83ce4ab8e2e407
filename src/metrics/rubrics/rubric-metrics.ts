import type { Case } from "../../dataset/case.js";
import { type DimensionEvidence, type RubricEvidence, scaleOf } from "../../judges/rubrics/rubric.js";
import { fingerprint } from "../../text/fingerprint.js";
import { REASONS } from "../applicability.js";
import { explained } from "../explained.js";
import { defineMetric, type Metric } from "../metric.js";
import { skipOutside } from "../scope.js";
import { notApplicable } from "../score.js";
import type { RubricSettings } from "./rubrics-schema.js";

export function rubricStageName({ name }: RubricSettings): string {
  return `judge_rubric_${name}`;
}

export function skipRubric(rubric: RubricSettings, testCase: Case): string | undefined {
  const lacksReference = rubric.sees?.includes("reference") && !testCase.reference;
  return skipOutside(rubric, testCase) ?? (lacksReference ? REASONS.noReference : undefined);
}

/** The weighted total under the rubric's name, and "rubric.dimension" for each dimension if there are several. */
export function rubricMetrics(rubric: RubricSettings): Metric[] {
  const stage = rubricStageName(rubric);
  const dimensions = "dimensions" in rubric ? rubric.dimensions : [];
  const definition = fingerprint({ ...rubric, threshold: undefined });

  const metric = (name: string, threshold: number, weightOf: (index: number) => number): Metric =>
    defineMetric({
      definition,
      name,
      needs: [stage, "generate"],
      // Nothing is below 0, and a check that cannot fail must not make a case pass.
      threshold: threshold > 0 ? threshold : undefined,
      skip: (testCase) => skipRubric(rubric, testCase),
      score(inputs) {
        const evidence = inputs[stage] as RubricEvidence | undefined;
        if (!evidence) return notApplicable(inputs.generate ? REASONS.noPassageText : REASONS.noAnswer);
        const parts = evidence.dimensions
          .map((graded, index) => ({ ...graded, value: scaled(graded), weight: weightOf(index) }))
          .filter(({ weight }) => weight > 0);
        const weights = parts.reduce((sum, { weight }) => sum + weight, 0);
        const total = settle(parts.reduce((sum, { value, weight }) => sum + value * weight, 0) / weights);
        const { reason } = parts.reduce((worst, part) => (part.value < worst.value ? part : worst));
        return total < threshold ? explained(total, { en: reason, zh: reason }) : total;
      },
    });

  const floors = dimensions.map((dimension) => {
    const scale = scaleOf(dimension);
    return settle(scaled({ ...scale, level: dimension.minLevel ?? scale.lowest }));
  });
  if (dimensions.length <= 1) return [metric(rubric.name, Math.max(rubric.threshold, ...floors), () => 1)];
  return [
    metric(rubric.name, rubric.threshold, (index) => dimensions[index]?.weight ?? 0),
    ...dimensions.map(({ name }, own) =>
      metric(`${rubric.name}.${name}`, floors[own] ?? 0, (index) => Number(index === own)),
    ),
  ];
}

/** 0 at the lowest level and 1 at the highest. */
function scaled({ level, weightedLevel = level, lowest, highest }: Omit<DimensionEvidence, "name" | "reason">): number {
  return (weightedLevel - lowest) / (highest - lowest);
}

/** Weights of 0.1 and 0.7 add up to just under 0.8, which would fail a threshold of 0.8. */
function settle(value: number): number {
  return Number(value.toFixed(12));
}
