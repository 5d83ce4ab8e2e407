import { ALPHA } from "../../stats/holm.js";
import { mcnemar } from "../../stats/mcnemar.js";
import type { Comparison, MovedCase, Repeat } from "../compare/comparison.js";
import { type CaseRecord, isDecided } from "../compare/snapshot.js";
import { isPassing, type PastRun } from "../history/past-run.js";

export type RunAgain = (ids: string[]) => Promise<Map<string, CaseRecord["result"]>>;

/**
 * When a drop is made of scattered cases, runs the cases that moved once more, and tests those that stay moved.
 *
 * The mended are repeated too: forgiving only the broken would hide any drop in a noisy system. For the same reason
 * a drop is excused one night only.
 */
export async function repeatScattered(
  { passRate, clusters, broken, mended }: Comparison,
  history: PastRun[],
  runAgain: RunAgain,
): Promise<Repeat | undefined> {
  const drops = passRate.filter(({ verdict }) => verdict === "worse");
  const previous = history.findLast(({ status, comparedWith }) => status !== "inconclusive" && comparedWith.length > 0);
  if (drops.length === 0 || clusters.length > 0 || (previous && !isPassing(previous))) return undefined;
  const ids = [...broken, ...mended].map(({ id }) => id);
  const results = await runAgain(ids);
  // A repeat that gives no verdict excuses nothing.
  const stillBroken = broken.filter(({ id }) => results.get(id) !== "pass");
  const stillMended = mended.filter(({ id }) => {
    const result = results.get(id) ?? "error";
    return result === "pass" || !isDecided(result);
  });
  const confirmed = drops.some(({ category }) => {
    const count = (cases: MovedCase[]): number =>
      cases.filter((each) => category === null || each.category === category).length;
    return mcnemar(count(stillBroken), count(stillMended)) <= ALPHA;
  });
  return { cases: ids.length, stillBroken: stillBroken.length, stillMended: stillMended.length, confirmed };
}
