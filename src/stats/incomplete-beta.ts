import { logGamma } from "./log-gamma.js";

/** The regularised incomplete beta function, by its continued fraction (DLMF 8.17.22). It gives binomial and t tails. */
export function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0) return 0;
  if (x >= 1) return 1;
  // The fraction converges quickly only on this side of the mean.
  if (x > (a + 1) / (a + b + 2)) return 1 - fromFraction(1 - x, b, a);
  return fromFraction(x, a, b);
}

function fromFraction(x: number, a: number, b: number): number {
  let fraction = 1;
  for (let m = Math.ceil(30 + 6 * Math.sqrt(Math.min(a, b)) + Math.sqrt(a + b)); m >= 0; m--) {
    const even = ((m + 1) * (b - m - 1) * x) / ((a + 2 * m + 1) * (a + 2 * m + 2));
    const odd = (-(a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1));
    fraction = 1 + odd / (1 + even / fraction);
  }
  const logBeta = logGamma(a) + logGamma(b) - logGamma(a + b);
  return Math.exp(a * Math.log(x) + b * Math.log1p(-x) - logBeta) / (a * fraction);
}
