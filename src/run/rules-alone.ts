import type { RunSettings } from "./settings.js";

/** `--metrics rules` asks for a smoke run. */
export function runsRulesAlone({ metrics }: RunSettings): boolean {
  return metrics.every((metric) => metric === "rules");
}

/** A smoke run needs no judge, and so no key for one. */
export function withoutJudging(settings: RunSettings): RunSettings {
  const isOfRule = ([name]: [string, number]): boolean => settings.rules.some((rule) => rule.name === name);
  const thresholds = Object.fromEntries(Object.entries(settings.thresholds).filter(isOfRule));
  return { ...settings, judge: undefined, judgeUrl: undefined, rubrics: [], thresholds };
}
