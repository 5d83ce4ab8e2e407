import { hasInScopeCases, REASONS, skipOutOfScope } from "./applicability.js";
import { type BuiltinMetric, defineMetric } from "./metric.js";
import { labelMetric } from "./ranking/ranking-metric.js";
import { notApplicable } from "./score.js";

/** A metric of which ranked passages are useful. The judge decides that or, with no judge, the relevance labels. */
export function usefulnessMetric(name: string, measure: (useful: boolean[]) => number): BuiltinMetric {
  const byLabels = labelMetric(name, (ranking, seen) => {
    const relevant = new Set(ranking.relevantRanks);
    return measure(Array.from({ length: seen }, (_, index) => relevant.has(index + 1)));
  });
  const byJudge = defineMetric({
    name,
    needs: ["judge_contexts", "contexts"],
    skip: skipOutOfScope,
    score({ judge_contexts: evidence, contexts }) {
      if (!evidence || !contexts) return notApplicable(REASONS.noPassageText);
      // Grounding text follows the ranked passages, and has no rank.
      return measure(evidence.passages.slice(0, contexts.length).map((passage) => passage.useful));
    },
  });
  return {
    name,
    isDefault: (available) =>
      available.passages && (available.judge ? hasInScopeCases(available) : available.withRelevanceLabels > 0),
    create: ({ judge }) => (judge ? byJudge : byLabels),
  };
}
