import { incompleteBeta } from "./incomplete-beta.js";

/** McNemar's exact test, one-sided: the chance of at least `oneWay` heads in `oneWay + otherWay` tosses of a coin. */
export function mcnemar(oneWay: number, otherWay: number): number {
  return oneWay === 0 ? 1 : incompleteBeta(0.5, oneWay, otherWay + 1);
}
