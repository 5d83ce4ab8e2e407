import type { Comparison } from "./comparison.js";
import type { Pair } from "./pair-cases.js";
import { isDecided } from "./snapshot.js";

type Moves = Pick<Comparison, "broken" | "mended" | "causeMoves">;

export function movedCases(pairs: Pair[]): Moves {
  const [broken, mended]: [Moves["broken"], Moves["mended"]] = [[], []];
  const moves = new Map<string, Moves["causeMoves"][number]>();
  for (const { before, after } of pairs) {
    const [from, to] = [before.result, after.result];
    if (from === to || !isDecided(from) || !isDecided(to)) continue;
    const { id, category } = after;
    if (from === "pass" && to !== "pass") broken.push({ id, category, cause: to });
    if (from !== "pass" && to === "pass") mended.push({ id, category, cause: from });
    const key = `${from} ${to}`;
    moves.set(key, { from, to, cases: (moves.get(key)?.cases ?? 0) + 1 });
  }
  return { broken, mended, causeMoves: [...moves.values()].sort((a, b) => b.cases - a.cases) };
}
