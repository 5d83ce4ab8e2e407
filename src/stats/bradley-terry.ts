const TOLERANCE = 1e-10;
const MOST_ROUNDS = 20_000;

/**
 * Maximum-likelihood strengths on the Elo scale, with a mean of 1000: a lead of 400 is odds of ten to one.
 * `wins[i][j]` is how often i beat j, and need not be whole. Fitted by Zermelo's iteration.
 * Undefined where no finite fit exists, as when some players never beat the rest.
 */
export function bradleyTerry(wins: readonly (readonly number[])[]): number[] | undefined {
  const won = (winner: number, loser: number): number => wins[winner]?.[loser] ?? 0;
  if (!reachesAll(wins.length, won) || !reachesAll(wins.length, (a, b) => won(b, a))) return undefined;

  const strengths = wins.map(() => 1);
  for (let round = 0, change = 1; round < MOST_ROUNDS && change > TOLERANCE; round++) {
    change = 0;
    for (const [player, own] of strengths.entries()) {
      let scored = 0;
      let exposure = 0;
      for (const [rival, theirs] of strengths.entries()) {
        scored += won(player, rival);
        exposure += (won(player, rival) + won(rival, player)) / (own + theirs);
      }
      strengths[player] = scored / exposure;
      change = Math.max(change, Math.abs(scored / exposure / own - 1));
    }
  }
  const points = strengths.map((strength) => 400 * Math.log10(strength));
  const mean = points.reduce((sum, each) => sum + each, 0) / points.length;
  return points.map((each) => 1000 + each - mean);
}

function reachesAll(players: number, weight: (from: number, to: number) => number): boolean {
  const reached = new Set([0]);
  for (const from of reached) for (let to = 0; to < players; to++) if (weight(from, to) > 0) reached.add(to);
  return reached.size === players;
}
