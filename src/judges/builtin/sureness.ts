/** For a finding that rests on the very same words. */
export const SURE = 0.97;
/** For a finding that rests on a rule of thumb. */
export const UNSURE = 0.7;

/** For a finding made by a threshold: little better than a toss at it, and sure from 40% away. */
export function sureness(value: number, threshold: number): number {
  return Math.min(SURE, 0.55 + Math.abs(value - threshold) / threshold);
}

export function lowest(confidences: readonly number[]): number {
  return confidences.reduce((least, confidence) => Math.min(least, confidence), SURE);
}
