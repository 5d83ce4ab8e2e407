import { expect, test } from "vitest";
import scipy from "./fixtures/scipy-values.json" with { type: "json" };
import { quantile } from "./quantile.js";

test.each(scipy.quantile)("quantile $p of $sorted.length values agrees with NumPy", ({ sorted, p, value }) => {
  expect(quantile(sorted, p)).toBeCloseTo(value, 10);
});

test("no values have no quantile", () => {
  expect(() => quantile([], 0.5)).toThrow(RangeError);
});
