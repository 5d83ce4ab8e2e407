import { expect, test } from "vitest";
import type { Judgement } from "./pairwise-result.js";
import { rateRuns } from "./rate-runs.js";

function games(wins: number, losses: number): Judgement[] {
  return Array.from({ length: wins + losses }, (_, index) => ({
    id: `q${index}`,
    judge: 0,
    a: 0,
    b: 1,
    lengths: [1, 1],
    verdict: { outcome: index < wins ? "a" : "b", orders: [] },
  }));
}

const chanceAt = (rating = 0) => 1 / (1 + 10 ** (-(2 * (rating - 1000)) / 400));

test("for two runs, the interval is Jeffreys's for the chance of a win", () => {
  const [best] = rateRuns(games(30, 10), ["a", "b"]) ?? [];
  expect(chanceAt(best?.rating)).toBeCloseTo(30.5 / 41, 8);
  // scipy.stats.beta.ppf([0.025, 0.975], 30.5, 10.5)
  expect(Math.abs(chanceAt(best?.low) - 0.6017)).toBeLessThan(0.015);
  expect(Math.abs(chanceAt(best?.high) - 0.8636)).toBeLessThan(0.015);
});

test("a run that never lost has a finite rating and interval", () => {
  const [best] = rateRuns(games(5, 0), ["a", "b"]) ?? [];
  expect(chanceAt(best?.rating)).toBeCloseTo(5.5 / 6, 8);
  expect(best?.high).toBeLessThan(3000);
});

test("there are no ratings when a run was never compared", () => {
  expect(rateRuns(games(3, 2), ["a", "b", "c"])).toBeNull();
});
