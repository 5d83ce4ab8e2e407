import { meanInterval } from "../stats/mean-interval.js";
import type { MetricSummary } from "./summary.js";

/** A score as a table holds it. */
export type ScoreCell = number | "not_applicable" | "error";

/** Errors and scores that do not apply are counted, and are no part of the mean. */
export function summariseScores(cells: readonly ScoreCell[]): MetricSummary {
  // Cases finish in any order, and floating-point sums depend on it.
  const values = Float64Array.from(cells.filter((cell) => typeof cell === "number")).sort();
  const errors = cells.filter((cell) => cell === "error").length;
  const counts = { scored: values.length, notApplicable: cells.length - values.length - errors, errors };
  if (values.length === 0) return { mean: null, low: null, high: null, ...counts };
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return { mean, ...meanInterval(values), ...counts };
}
