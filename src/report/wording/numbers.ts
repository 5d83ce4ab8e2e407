import type { MetricSummary } from "../../analysis/summary.js";
import type { Translate } from "./translator.js";

/** Two decimals, but rounding never turns "nearly always" into "always", nor "rarely" into "never". */
export function formatScore(value: number): string {
  if (value > 0 && value < 0.005) return "<.01";
  if (value >= 0.995 && value < 1) return ">.99";
  return value.toFixed(2);
}

export function formatPercent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  if (share >= 0.995 && share < 1) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/** The mean, or the word for why there is none. */
export function formatMean({ mean, errors }: MetricSummary, t: Translate): string {
  if (mean !== null) return formatScore(mean);
  return errors > 0 ? t("error", "出错") : t("n/a", "不适用");
}

export function formatInterval({ low, high }: Pick<MetricSummary, "low" | "high">): string {
  if (low === null || high === null) return "";
  // A narrow interval gets the digits that it needs to have a width.
  const digits = [2, 3, 4, 5].find((count) => low.toFixed(count) !== high.toFixed(count)) ?? 6;
  return `${low.toFixed(digits)}–${high.toFixed(digits)}`;
}

/** "n=48", or "n=46/48" when two could not be scored for errors. */
export function formatSampleSize({ scored, errors }: MetricSummary): string {
  return errors > 0 ? `n=${scored}/${scored + errors}` : `n=${scored}`;
}

export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0.05) return "<0.1 ms";
  if (milliseconds < 9.95) return `${milliseconds.toFixed(1)} ms`;
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor((seconds % 3600) / 60)} min`;
}

export function formatCost(cost: number | null, currency: string, t: Translate): string {
  if (cost === null) return t("unknown", "未知");
  if (cost > 0 && cost < 0.0001) return `<0.0001 ${currency}`;
  return `${cost.toFixed(cost > 0 && cost < 1 ? 4 : 2)} ${currency}`;
}
