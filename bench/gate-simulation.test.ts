import { expect, test } from "vitest";
import { isBlocked, NOISE, simulate } from "./gate-simulation.js";

// A tenth of the benchmark's nights, on its noisiest system.
test("the default gate blocks at most 5% of unchanged nights, and at least 90% where one category falls", async () => {
  const { quiet, fallen } = await simulate(NOISE["every verdict is a fresh toss"], 20);
  expect(quiet.filter(isBlocked).length / quiet.length).toBeLessThanOrEqual(0.05);
  expect(fallen.filter(isBlocked).length / fallen.length).toBeGreaterThanOrEqual(0.9);
}, 120_000);
