import { groupBy, mean, sum } from "../../stats/agreement/totals.js";
import { type Interval, wilsonInterval } from "../../stats/wilson-interval.js";
import { tenthOf } from "../tenth-of.js";

export interface Reliability {
  /** Expected calibration error: the gap between confidence and accuracy in each bin, weighted by its cases. */
  error: number;
  cases: number;
  /** A tenth wide each, with the empty ones left out. The interval is that of `accuracy`. */
  bins: (Interval & { confidence: number; accuracy: number; cases: number })[];
}

export interface Forecast {
  /** From 0 to 1. */
  confidence: number;
  right: boolean;
}

/** Whether things said with a confidence of 0.8 are right eight times in ten. */
export function reliability(forecasts: readonly Forecast[]): Reliability | undefined {
  if (forecasts.length === 0) return undefined;
  const sorted = forecasts.toSorted((a, b) => a.confidence - b.confidence);
  const bins = [...groupBy(sorted, ({ confidence }) => tenthOf(confidence)).values()].map((bin) => {
    const right = bin.filter((forecast) => forecast.right).length;
    const confidence = mean(bin.map((forecast) => forecast.confidence));
    return { confidence, accuracy: right / bin.length, ...wilsonInterval(right, bin.length), cases: bin.length };
  });
  const gaps = sum(bins.map(({ confidence, accuracy, cases }) => cases * Math.abs(confidence - accuracy)));
  return { error: gaps / forecasts.length, cases: forecasts.length, bins };
}

export function isProbability(confidence: number | undefined): confidence is number {
  return confidence !== undefined && confidence >= 0 && confidence <= 1;
}
