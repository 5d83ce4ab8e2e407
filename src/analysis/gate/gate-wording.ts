import type { Localized } from "../../text/language.js";
import { PASS_RATE } from "../compare/comparison.js";
import { SCORED_SHARE } from "./resolve-limits.js";

const NAMES = new Map<string, Localized>([
  [PASS_RATE, { en: "The pass rate", zh: "通过率" }],
  [SCORED_SHARE, { en: "The share of cases scored", zh: "已评分用例占比" }],
]);

/** Such as `The pass rate in "oos"`. */
export function subjectOf(metric: string, category: string | null): Localized {
  const { en, zh } = NAMES.get(metric) ?? { en: metric, zh: `${metric} ` };
  return category === null ? { en, zh } : { en: `${en} in "${category}"`, zh: `类别“${category}”的${zh}` };
}

/** With as many decimals as it takes to tell `value` from `other`. */
export function beside(value: number, other: number): string {
  return value.toFixed([2, 3, 4, 5].find((digits) => value.toFixed(digits) !== other.toFixed(digits)) ?? 6);
}
