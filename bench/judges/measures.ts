import { seededRandom } from "../../src/stats/seeded-random.js";
import type { Prediction } from "./judge-rows.js";

/** NaN when the rows lack a class that the measure needs. */
export type Measure = (predictions: readonly Prediction[]) => number;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export const balancedAccuracy: Measure = (predictions) =>
  mean(
    [true, false].map((label) =>
      mean(predictions.filter(({ row }) => row.positive === label).map(({ flagged }) => Number(flagged === label))),
    ),
  );

export const f1: Measure = (predictions) => {
  const hits = predictions.filter(({ row, flagged }) => flagged && row.positive).length;
  const errors = predictions.filter(({ row, flagged }) => flagged !== row.positive).length;
  return (2 * hits) / (2 * hits + errors);
};

/** The chance that a positive row scores above a negative one, a tie counting half. */
export const auroc: Measure = (predictions) => {
  const counts = new Map<number, { positive: number; negative: number }>();
  for (const { row, score } of predictions) {
    const count = counts.get(score) ?? { positive: 0, negative: 0 };
    count[row.positive ? "positive" : "negative"]++;
    counts.set(score, count);
  }
  let below = 0;
  let wins = 0;
  for (const [, { positive, negative }] of [...counts].sort(([a], [b]) => a - b)) {
    wins += positive * (below + negative / 2);
    below += negative;
  }
  return wins / (below * (predictions.length - below));
};

/** Expected calibration error: the mean gap between confidence and accuracy, over bins a tenth wide. */
export const calibrationError: Measure = (predictions) => {
  const gaps = new Map<number, number>();
  let rated = 0;
  for (const { row, flagged, confidence } of predictions) {
    if (confidence === undefined) continue;
    const bin = Math.min(9, Math.floor(confidence * 10));
    gaps.set(bin, (gaps.get(bin) ?? 0) + confidence - Number(flagged === row.positive));
    rated++;
  }
  return [...gaps.values()].reduce((sum, gap) => sum + Math.abs(gap), 0) / rated;
};

const RESAMPLES = 1000;

/** The mean of a measure over sets, with a 95% bootstrap interval that draws whole groups within each set. */
export function withInterval(measure: Measure, sets: readonly (readonly Prediction[])[]): string {
  const random = seededRandom(2);
  const grouped = sets.map((predictions) => {
    const groups = new Map<string, Prediction[]>();
    for (const one of predictions) groups.set(one.row.group, [...(groups.get(one.row.group) ?? []), one]);
    return [...groups.values()];
  });
  const resample = (groups: Prediction[][]): Prediction[] =>
    groups.flatMap(() => groups[Math.floor(random() * groups.length)] ?? []);
  const draws = Array.from({ length: RESAMPLES }, () => mean(grouped.map((groups) => measure(resample(groups)))))
    .filter((value) => !Number.isNaN(value))
    .sort((a, b) => a - b);
  const at = (share: number): string => figure(draws[Math.floor(share * draws.length)] ?? Number.NaN);
  return `${figure(mean(sets.map(measure)))} (${at(0.025)}-${at(0.975)})`;
}

export function figure(value: number): string {
  return Number.isNaN(value) ? "n/a" : value.toFixed(3);
}
