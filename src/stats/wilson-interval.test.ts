import { expect, test } from "vitest";
import scipy from "./fixtures/scipy-values.json" with { type: "json" };
import { wilsonInterval } from "./wilson-interval.js";

test.each(scipy.wilson)("$successes of $n agrees with SciPy", ({ successes, n, low, high }) => {
  expect(wilsonInterval(successes, n)).toEqual({ low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) });
});

test("a perfect score reaches exactly 1, and no trials tell nothing", () => {
  expect(wilsonInterval(13, 13).high).toBe(1);
  expect(wilsonInterval(0, 13).low).toBe(0);
  expect(wilsonInterval(0, 0)).toEqual({ low: 0, high: 1 });
});
