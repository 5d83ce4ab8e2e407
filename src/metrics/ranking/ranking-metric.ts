import type { LabelMatch, Ranking } from "../../retrieval/ranking.js";
import { REASONS, skipWithoutLabels } from "../applicability.js";
import { type BuiltinMetric, defineMetric, type Metric } from "../metric.js";
import { notApplicable } from "../score.js";

/** The labels that the retriever could have found. */
export function findableLabels(ranking: Ranking): LabelMatch[] {
  return ranking.labels.filter((label) => !label.missingFromCorpus);
}

export function foundWithin(label: LabelMatch, k: number): boolean {
  return label.rank !== undefined && label.rank <= k;
}

/** A metric of the ranking. `measure` is given one that has at least one findable label. */
export function labelMetric(name: string, measure: (ranking: Ranking, seen: number) => number): Metric {
  return defineMetric({
    name,
    needs: ["ranking", "contexts"],
    skip: skipWithoutLabels,
    score({ ranking, contexts }) {
      if (!contexts) return notApplicable(REASONS.noPassages);
      if (!ranking) return notApplicable(REASONS.noPassageIds);
      if (findableLabels(ranking).length === 0) return notApplicable(REASONS.labelsMissing);
      return measure(ranking, contexts.length);
    },
  });
}

export function rankingMetric(name: string, measure: (ranking: Ranking, k: number) => number): BuiltinMetric {
  return {
    name,
    ranked: true,
    isDefault: ({ passages, withRelevanceLabels }) => passages && withRelevanceLabels > 0,
    create: ({ k }) => labelMetric(`${name}@${k}`, (ranking) => measure(ranking, k)),
  };
}
