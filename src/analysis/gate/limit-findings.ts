import { ROUNDING } from "../../stats/rounding.js";
import { PASS_RATE } from "../compare/comparison.js";
import type { UngatedSummary } from "../summarise.js";
import type { GateFinding, GroupSummary } from "../summary.js";
import { beside, subjectOf } from "./gate-wording.js";
import { type ResolvedLimit, SCORED_SHARE } from "./resolve-limits.js";

export function limitFindings(summary: UngatedSummary, limits: ResolvedLimit[]): GateFinding[] {
  return limits.flatMap((limit) => {
    const means = meansFor(summary, limit);
    if (means.length === 0) return unchecked(limit);
    const { min = 0, max = 1 } = limit;
    return means
      .filter(([, mean]) => mean < min - ROUNDING || mean > max + ROUNDING)
      .map(([category, mean]) => breach(limit, category, mean));
  });
}

function meansFor(summary: UngatedSummary, { metric, category }: ResolvedLimit): [string | null, number][] {
  const groups: [string | null, GroupSummary][] =
    category === undefined
      ? [[null, summary]]
      : Object.entries(summary.categories).filter(([name]) => category === "*" || name === category);
  return groups.flatMap(([name, group]): [string | null, number][] => {
    const mean = meanOf(group, metric);
    return mean === null ? [] : [[name, mean]];
  });
}

function meanOf(group: GroupSummary, metric: string): number | null {
  if (metric === PASS_RATE) return group.passRate;
  if (metric === SCORED_SHARE) return (group.cases - group.outcomes.unscored) / group.cases;
  return group.metrics[metric]?.mean ?? null;
}

function breach(limit: ResolvedLimit, category: string | null, mean: number): GateFinding {
  const { rule, effect, metric, min, max = 1 } = limit;
  const value = beside(mean, min ?? max);
  const { en, zh } = subjectOf(metric, category);
  if (rule === "smoke") {
    const message = {
      en: `The smoke rule ${metric} is broken: it must hold on every case, and its mean is ${value}.`,
      zh: `冒烟规则 ${metric} 未通过：每个用例都必须满足，实际均值为 ${value}。`,
    };
    return { rule, effect, message };
  }
  const message =
    min === undefined
      ? { en: `${en} is ${value}, above its ceiling of ${max}.`, zh: `${zh}为 ${value}，高于上限 ${max}。` }
      : { en: `${en} is ${value}, below its floor of ${min}.`, zh: `${zh}为 ${value}，低于下限 ${min}。` };
  return { rule, effect, message };
}

function unchecked({ rule, effect, metric, category }: ResolvedLimit): GateFinding {
  const { en, zh } = subjectOf(metric, category === "*" ? null : (category ?? null));
  return {
    rule,
    effect: effect === "block" ? "inconclusive" : "review",
    message: {
      en: `${en} has a limit, but no case was scored for it.`,
      zh: `${zh}设有阈值，但没有任何用例得到评分。`,
    },
  };
}
