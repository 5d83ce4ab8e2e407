import { type Comparison, type Difference, PASS_RATE } from "../../analysis/compare/comparison.js";
import { formatScore } from "../wording/numbers.js";
import { formatCount, type Translate } from "../wording/translator.js";

/**
 * A heading, then a row for each score overall, each followed by its categories: all of them for the pass rate, and
 * for a metric those that clearly moved, unless `everyCategory` is set.
 */
export function differenceTable({ passRate, metrics }: Comparison, t: Translate, everyCategory = false): string[][] {
  const verdicts = { worse: t("worse", "变差"), better: t("better", "变好"), no_clear_change: "" };
  const order = [...new Set(metrics.map(({ metric }) => metric))];
  const shown = metrics
    .filter(({ category, verdict }) => everyCategory || category === null || verdict !== "no_clear_change")
    .sort((a, b) => order.indexOf(a.metric) - order.indexOf(b.metric));
  const cells = (row: Difference): string[] => [
    row.category === null ? scoreName(row.metric, t) : `· ${row.category}`,
    formatCount(row.pairs),
    formatScore(row.before),
    formatScore(row.after),
    signed(row.change),
    `${signed(row.low)} … ${signed(row.high)}`,
    row.adjustedP < 0.001 ? "<.001" : row.adjustedP.toFixed(3),
    verdicts[row.verdict],
  ];
  const heading = [t("score", "指标"), "n", t("before", "之前"), t("after", "之后"), t("change", "变化")];
  return [
    [...heading, t("95% interval", "95% 置信区间"), t("Holm p", "校正 p"), ""],
    ...[...passRate, ...shown].map(cells),
  ];
}

export function scoreName(metric: string, t: Translate): string {
  return metric === PASS_RATE ? t("pass rate", "通过率") : metric;
}

function signed(value: number): string {
  const digits = Math.abs(value).toFixed(3);
  return value === 0 ? digits : `${value < 0 ? "-" : "+"}${digits}`;
}
