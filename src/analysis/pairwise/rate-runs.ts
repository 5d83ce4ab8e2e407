import { bradleyTerry } from "../../stats/bradley-terry.js";
import { quantile } from "../../stats/quantile.js";
import { seededRandom } from "../../stats/seeded-random.js";
import { pointsOf } from "./estimate-by-case.js";
import type { Judgement, Rating } from "./pairwise-result.js";

interface Game {
  a: number;
  b: number;
  points: number;
}

const DRAWS = 1000;

/**
 * Bradley-Terry ratings from one judge's judgements, with a tie as half a win each way.
 *
 * Each pair that met also gets half an imagined win each way, so that a run that never lost has a finite rating.
 * Intervals come from giving whole cases random weights (the Bayesian bootstrap). The imagined wins get random
 * weights too, which keeps an interval from having no width; for two runs without ties it is Jeffreys's.
 */
export function rateRuns(judgements: readonly Judgement[], labels: readonly string[]): Rating[] | null {
  const cases = new Map<string, Game[]>();
  const met = new Map<string, Pick<Game, "a" | "b">>();
  for (const judgement of judgements.toSorted((x, y) =>
    x.id < y.id ? -1 : x.id > y.id ? 1 : x.a - y.a || x.b - y.b,
  )) {
    const { id, a, b } = judgement;
    const points = pointsOf(judgement);
    if (points === undefined) continue;
    cases.set(id, [...(cases.get(id) ?? []), { a, b, points }]);
    met.set(`${a} ${b}`, { a, b });
  }
  const imagined = [...met.values()].flatMap((pair) => [0, 1].map((points) => [{ ...pair, points }]));

  const fit = (caseWeight: () => number, imaginedWeight: () => number): number[] | undefined => {
    const wins = labels.map(() => labels.map(() => 0));
    const add = (winner: number, loser: number, weight: number): void => {
      const row = wins[winner] ?? [];
      row[loser] = (row[loser] ?? 0) + weight;
    };
    const play = (games: Game[], weight: number): void => {
      for (const { a, b, points } of games) {
        add(a, b, weight * points);
        add(b, a, weight * (1 - points));
      }
    };
    for (const games of cases.values()) play(games, caseWeight());
    for (const games of imagined) play(games, imaginedWeight());
    return bradleyTerry(wins);
  };
  const ratings = fit(
    () => 1,
    () => 0.5,
  );
  if (!ratings) return null;

  const random = seededRandom(1);
  const exponential = (): number => -Math.log(1 - random());
  const halfGamma = (): number => exponential() * Math.cos(Math.PI * random()) ** 2;
  const draws = Array.from({ length: DRAWS }, () => fit(exponential, halfGamma) ?? ratings);
  return labels
    .map((run, place) => {
      const sorted = Float64Array.from(draws, (draw) => draw[place] ?? 0).sort();
      return { run, rating: ratings[place] ?? 0, low: quantile(sorted, 0.025), high: quantile(sorted, 0.975) };
    })
    .sort((x, y) => y.rating - x.rating);
}
