/** The quantile `p` of ascending values, interpolated linearly as NumPy does by default. */
export function quantile(sorted: ArrayLike<number>, p: number): number {
  const position = (sorted.length - 1) * p;
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  if (below === undefined || above === undefined) {
    throw new RangeError(`There is no quantile ${p} of ${sorted.length} values.`);
  }
  return below + (above - below) * (position - Math.floor(position));
}
