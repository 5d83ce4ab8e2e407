import { estimateByCase, pointsOf } from "./estimate-by-case.js";
import type { Biases, Estimate, Judgement } from "./pairwise-result.js";

type Judged = Pick<Judgement, "id" | "lengths" | "verdict">;

const FOR_FIRST = { first: 1, tie: 0.5, second: 0 };
const CLEARLY_LONGER = 1.2;

/** Of one judge's judgements. */
export function measureBiases(
  judgements: readonly Judged[],
): Pick<Biases, "firstPicked" | "orderChanged" | "longerWon"> {
  return {
    firstPicked: estimateByCase(judgements, leanToFirst),
    orderChanged: estimateByCase(judgements, (judgement) => {
      const lean = leanToFirst(judgement);
      return lean === undefined ? undefined : Number(lean !== 0.5);
    }),
    longerWon: estimateByCase(judgements, ({ lengths: [a, b], verdict: { outcome } }) => {
      const differ = Math.max(a, b) >= CLEARLY_LONGER * Math.min(a, b);
      return differ && (outcome === "a" || outcome === "b") ? Number(outcome === (a > b ? "a" : "b")) : undefined;
    }),
  };
}

/** Each answer is shown first once, so a verdict that holds in both orders is exactly a half. */
function leanToFirst({ verdict }: Judged): number | undefined {
  const [forward, swapped] = verdict.outcome === "error" ? [] : verdict.orders;
  return forward && swapped && (FOR_FIRST[forward.pick] + FOR_FIRST[swapped.pick]) / 2;
}

/**
 * Where a run of the judge's family meets one that is not: the points that this judge gives it, less those that judges
 * of other families give it on the same answers. From -1 to 1.
 */
export function ownFamilyPreference(
  judge: number,
  judgements: readonly Judgement[],
  families: Record<"judges" | "runs", (string | undefined)[]>,
): Estimate | null {
  const family = families.judges[judge];
  if (family === undefined) return null;
  const isKin = (run: number): boolean => families.runs[run] === family;
  const keyOf = ({ a, b, id }: Judgement): string => `${a} ${b} ${id}`;
  const mixed = judgements.filter(({ a, b }) => isKin(a) !== isKin(b));
  const own = new Map(mixed.filter((each) => each.judge === judge).map((each) => [keyOf(each), pointsOf(each)]));
  const halved = estimateByCase(
    mixed.filter((each) => families.judges[each.judge] !== family),
    (other) => {
      const [mine, theirs] = [own.get(keyOf(other)), pointsOf(other)];
      if (mine === undefined || theirs === undefined) return undefined;
      return (1 + (isKin(other.a) ? mine - theirs : theirs - mine)) / 2;
    },
  );
  return halved && { ...halved, mean: 2 * halved.mean - 1, low: 2 * halved.low - 1, high: 2 * halved.high - 1 };
}
