import { meanAndDeviation } from "../../stats/mean-and-deviation.js";
import { ROUNDING } from "../../stats/rounding.js";
import { PASS_RATE } from "../compare/comparison.js";
import type { GateFinding } from "../summary.js";
import { beside, subjectOf } from "./gate-wording.js";

const FEWEST_NIGHTS = 7;
const MOST_NIGHTS = 30;

export interface PassRates {
  passRate: number | null;
  categories: Record<string, { passRate: number | null }>;
}

/** Pass rates more than two standard deviations below those of the `earlier` runs, which come oldest first. */
export function historyFindings(now: PassRates, earlier: PassRates[]): GateFinding[] {
  const categories = Object.keys(now.categories);
  return [null, ...(categories.length > 1 ? categories : [])].flatMap((category): GateFinding[] => {
    const read = (run: PassRates): number | null =>
      (category === null ? run : run.categories[category])?.passRate ?? null;
    const rates = earlier.slice(-MOST_NIGHTS).flatMap((run) => read(run) ?? []);
    const rate = read(now);
    if (rate === null || rates.length < FEWEST_NIGHTS) return [];
    const { mean, deviation } = meanAndDeviation(rates);
    if (rate >= mean - 2 * deviation - ROUNDING) return [];
    const { en, zh } = subjectOf(PASS_RATE, category);
    const [value, usual] = [beside(rate, mean), beside(mean, rate)];
    const message = {
      en: `${en} is ${value}, over two standard deviations below its mean of ${usual} in the last ${rates.length} passing runs.`,
      zh: `${zh}为 ${value}，比最近 ${rates.length} 次通过的运行的均值 ${usual} 低两个标准差以上。`,
    };
    return [{ rule: "history", effect: "review", message }];
  });
}
