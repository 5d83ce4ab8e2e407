import { estimateByCase, pointsOf } from "./estimate-by-case.js";
import type { Judgement, PairRecord } from "./pairwise-result.js";

/** Each two of `count` runs, the earlier first. */
export function pairsAmong(count: number): [a: number, b: number][] {
  const places = Array.from({ length: count }, (_, place) => place);
  return places.flatMap((a) => places.slice(a + 1).map((b): [number, number] => [a, b]));
}

/** Of one judge's judgements. */
export function pairRecords(judgements: readonly Judgement[], labels: readonly string[]): PairRecord[] {
  return pairsAmong(labels.length).map(([first, second]) => {
    const [a = "", b = ""] = [labels[first], labels[second]];
    const own = judgements.filter((each) => each.a === first && each.b === second);
    const count = (outcome: string): number => own.filter(({ verdict }) => verdict.outcome === outcome).length;
    const winRate = estimateByCase(own, pointsOf);
    const better = winRate && winRate.low > 0.5 ? a : winRate && winRate.high < 0.5 ? b : null;
    return { a, b, wins: count("a"), ties: count("tie"), losses: count("b"), errors: count("error"), winRate, better };
  });
}
