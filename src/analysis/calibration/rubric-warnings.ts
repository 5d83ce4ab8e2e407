import type { RubricEvidence } from "../../judges/rubrics/rubric.js";
import type { CaseResult } from "../../run/case-result.js";
import { spearman } from "../../stats/agreement/spearman.js";
import { share } from "../../stats/share.js";
import type { Localized } from "../../text/language.js";

const STAGE_PREFIX = "judge_rubric_";
const FEWEST_CASES = 30;
const MOST_AT_TOP = 0.9;
const DUPLICATE = 0.9;

interface Dimension {
  name: string;
  highest: number;
  levels: number[];
}

/** Finds dimensions on which nearly every answer gets the top level, and pairs that rank the answers alike. */
export function rubricWarnings(): { add(result: CaseResult): void; finish(): Localized[] } {
  const rubrics = new Map<string, Dimension[]>();
  return {
    add({ evidence }) {
      for (const [stage, output] of Object.entries(evidence.stages ?? {})) {
        const graded = stage.startsWith(STAGE_PREFIX) && (output as RubricEvidence | undefined)?.dimensions;
        if (!graded) continue;
        const rubric = stage.slice(STAGE_PREFIX.length);
        const dimensions =
          rubrics.get(rubric) ??
          graded.map(
            ({ name, highest }): Dimension => ({
              name: graded.length > 1 ? `${rubric}.${name}` : rubric,
              highest,
              levels: [],
            }),
          );
        rubrics.set(rubric, dimensions);
        for (const [place, { level }] of graded.entries()) dimensions[place]?.levels.push(level);
      }
    },
    finish: () =>
      [...rubrics.values()].flatMap((dimensions) =>
        dimensions.flatMap((one, place) =>
          one.levels.length < FEWEST_CASES
            ? []
            : [...inflated(one), ...dimensions.slice(place + 1).flatMap((other) => duplicated(one, other))],
        ),
      ),
  };
}

function inflated({ name, highest, levels }: Dimension): Localized[] {
  const atTop = share(levels, (level) => level === highest);
  if (atTop < MOST_AT_TOP) return [];
  const percent = Math.floor(atTop * 100);
  return [
    {
      en: `${name} gave its top level to ${percent}% of the answers, so it may be inflated. Check it against people's labels.`,
      zh: `${name} 给 ${percent}% 的回答打了最高分，分数可能虚高。请用人工标注检验。`,
    },
  ];
}

function duplicated(one: Dimension, other: Dimension): Localized[] {
  const correlation = spearman(one.levels.map((level, place) => [level, other.levels[place] ?? level]));
  if (correlation === null || correlation < DUPLICATE) return [];
  const figure = correlation.toFixed(2);
  return [
    {
      en: `${one.name} and ${other.name} nearly duplicate each other (Spearman ${figure}). Merge them, or describe what sets them apart.`,
      zh: `${one.name} 与 ${other.name} 几乎重复（Spearman ${figure}）。请合并，或写清两者的区别。`,
    },
  ];
}
