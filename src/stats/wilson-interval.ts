export interface Interval {
  low: number;
  high: number;
}

/** The normal quantile of a two-sided 95% interval. */
export const Z_95 = 1.959963984540054;

/** Wilson's 95% score interval for a share. The counts need not be whole. With no trials it is all of 0..1. */
export function wilsonInterval(successes: number, n: number): Interval {
  if (n === 0) return { low: 0, high: 1 };
  const padded = n + Z_95 ** 2;
  const centre = (successes + Z_95 ** 2 / 2) / padded;
  const reach = (Z_95 / padded) * Math.sqrt((successes * (n - successes)) / n + Z_95 ** 2 / 4);
  return {
    low: successes === 0 ? 0 : Math.max(0, centre - reach),
    high: successes === n ? 1 : Math.min(1, centre + reach),
  };
}
