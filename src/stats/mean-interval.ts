import { type Interval, wilsonInterval, Z_95 } from "./wilson-interval.js";

/** Wilson's interval is centred as if this many zeros, and as many ones, had also been seen. */
const IMAGINED = Z_95 ** 2 / 2;

/**
 * A 95% interval for the mean of scores between 0 and 1.
 *
 * It is Wilson's interval on an effective sample size: scores that vary half as much as yes-or-no scores of the same
 * mean count twice. The variance includes the imagined zeros and ones, because a small sample often misses the rare
 * very bad score, which is where the t interval and the bootstrap lose their coverage.
 */
export function meanInterval(values: ArrayLike<number>): Interval {
  const n = values.length;
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < n; index++) {
    const value = values[index] ?? 0;
    sum += value;
    squares += value * value;
  }
  const padded = n + 2 * IMAGINED;
  const paddedSum = sum + IMAGINED;
  const squaredMean = paddedSum ** 2 / padded;
  const weight = (paddedSum - squaredMean) / (squares + IMAGINED - squaredMean);
  return wilsonInterval(sum * weight, n * weight);
}
