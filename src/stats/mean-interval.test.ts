import fc from "fast-check";
import { expect, test } from "vitest";
import scipy from "./fixtures/scipy-values.json" with { type: "json" };
import { meanInterval } from "./mean-interval.js";
import { seededRandom } from "./seeded-random.js";

test.each(scipy.wilson)("$successes ones in $n give SciPy's Wilson interval", ({ successes, n, low, high }) => {
  const values = new Float64Array(n).fill(1, 0, successes);
  expect(meanInterval(values)).toEqual({ low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) });
});

test("it stays inside 0..1, holds the mean, and is never of zero width", () => {
  const scores = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1 });
  const equalScores = fc.tuple(fc.nat(100), fc.nat(200)).map(([percent, n]) => Array(n + 1).fill(percent / 100));
  fc.assert(
    fc.property(fc.oneof(scores, equalScores), (values) => {
      const { low, high } = meanInterval(values);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      return low >= 0 && low <= mean + 1e-15 && mean <= high + 1e-15 && high <= 1 && high - low > 0.001;
    }),
    { seed: 1, numRuns: 500 },
  );
});

const SHAPES = [
  { name: "mostly perfect", mean: 0.95, draw: (u) => (u < 0.9 ? 1 : u < 0.95 ? 0.75 : 0.25) },
  { name: "a rare zero among high scores", mean: 0.81, draw: (u) => (u < 0.1 ? 0 : 0.9) },
  { name: "reciprocal ranks", mean: 0.725, draw: (u) => (u < 0.6 ? 1 : u < 0.8 ? 0.5 : u < 0.9 ? 0.25 : 0) },
  { name: "a long tail", mean: 1 / 9, draw: (u) => u ** 8 },
  { name: "uniform", mean: 0.5, draw: (u) => u },
];

test.each(SHAPES)("it covers the true mean of small samples: $name", ({ mean, draw }) => {
  const random = seededRandom(1);
  const coverages = [3, 5, 12, 30, 100].map((n) => {
    let covered = 0;
    for (let trial = 0; trial < 2000; trial++) {
      const { low, high } = meanInterval(Array.from({ length: n }, () => draw(random())));
      if (low <= mean && mean <= high) covered++;
    }
    return covered / 2000;
  });
  // Scores are discrete, so coverage swings about 95% from one size to the next, as Wilson's own does.
  expect(Math.min(...coverages)).toBeGreaterThan(0.92);
  expect(coverages.reduce((sum, coverage) => sum + coverage) / coverages.length).toBeGreaterThan(0.95);
});

test("on a large sample it is as narrow as the normal interval", () => {
  const { low, high } = meanInterval(Array.from({ length: 5000 }, (_, index) => (index + 0.5) / 5000));
  expect((high - low) / (2 * 1.96 * Math.sqrt(1 / 12 / 5000))).toBeCloseTo(1, 2);
});
