import { type Interval, wilsonInterval, Z_95 } from "../wilson-interval.js";
import { crossDeviations, mean } from "./totals.js";

/** Wilson's interval is centred as if this many more cases had been seen, half of them zeros and half ones. */
const IMAGINED = Z_95 ** 2;

/**
 * Prediction-powered inference: the mean that people would give all cases, with a 95% interval. `sample` is a uniform
 * random sample of the cases that `all` describes, and every score lies between 0 and 1.
 *
 * The estimate is the people's mean, moved by how far the judge's mean on the sample is from its mean on all cases,
 * times the slope of people on judge. A useless judge gets a slope near 0, and so does no harm.
 *
 * The interval is Wilson's on an effective sample size. A small sample often shows too few of the judge's mistakes,
 * which is where the normal interval loses its coverage, so the variances include imagined cases on which judge and
 * people are unrelated.
 */
export function correctedMean(
  sample: readonly { judge: number; people: number }[],
  all: { judgeMean: number; cases: number },
): Interval & { mean: number } {
  const n = sample.length;
  const judge = sample.map((one) => one.judge);
  const people = sample.map((one) => one.people);
  const spread = crossDeviations(judge, judge);
  const slope = spread > 1e-12 ? toUnit(crossDeviations(judge, people) / spread) : 0;
  const estimate = toUnit(mean(people) + slope * (all.judgeMean - mean(judge)));

  const residuals = sample.map((one) => one.people - slope * one.judge);
  const total = paddedVariance(people, 0);
  // The fitted slope makes the residuals look smaller than they are, and is itself uncertain: a label each.
  const unexplained = Math.min(total, (paddedVariance(residuals, slope) * (n + IMAGINED)) / (n + IMAGINED - 2));
  const variance = unexplained / n + (total - unexplained) / all.cases;
  const centre = (n * mean(people) + IMAGINED / 2) / (n + IMAGINED);
  const effective = (centre * (1 - centre)) / variance;
  return { mean: estimate, ...wilsonInterval(estimate * effective, effective) };
}

/** Of people - slope * judge, with the imagined cases shared evenly among the four corners of 0 and 1. */
function paddedVariance(residuals: readonly number[], slope: number): number {
  const padded = residuals.length + IMAGINED;
  const gap = mean(residuals) - (1 - slope) / 2;
  const between = (gap ** 2 * residuals.length * IMAGINED) / padded;
  return (crossDeviations(residuals, residuals) + (IMAGINED * (1 + slope ** 2)) / 4 + between) / padded;
}

function toUnit(value: number): number {
  return Math.min(1, Math.max(0, value));
}
