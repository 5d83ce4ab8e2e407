import { expect, test } from "vitest";
import { detectableExcess } from "./detectable-excess.js";
import { fisherExact } from "./fisher-exact.js";
import scipy from "./fixtures/scipy-values.json" with { type: "json" };
import { holm } from "./holm.js";
import { mcnemar } from "./mcnemar.js";
import { pairedInterval, pairedTest } from "./paired-test.js";
import { seededRandom } from "./seeded-random.js";

test.each(scipy.mcnemar)("McNemar on $oneWay against $otherWay agrees with SciPy", ({ oneWay, otherWay, p }) => {
  expect(mcnemar(oneWay, otherWay) / p).toBeCloseTo(1, 8);
});

test.each(scipy.fisher)("Fisher on $group.hits of $group.of agrees with SciPy", ({ group, all, p }) => {
  expect(fisherExact(group, all) / p).toBeCloseTo(1, 8);
});

test.each(scipy.holm)("Holm on $pValues agrees with statsmodels", ({ pValues, adjusted }) => {
  expect(holm(pValues)).toEqual(adjusted.map((p) => expect.closeTo(p, 12)));
});

test.each(scipy.paired)("the paired test and interval agree with SciPy: $name", ({ differences, p, low, high }) => {
  expect(pairedTest(differences) / p).toBeCloseTo(1, 8);
  expect(pairedInterval(differences)).toEqual({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
});

test("when nothing moved, p is 1 and the interval still has a width", () => {
  expect(pairedTest([0, 0, 0])).toBe(1);
  expect(pairedInterval(Array(100).fill(0)).high).toBeGreaterThan(0.02);
});

test("without noise, five moves one way are the fewest that reach 5%", () => {
  expect(detectableExcess(0, 0.05)).toBe(5);
  expect(detectableExcess(0, 0.05 / 12)).toBe(8);
});

test.each([6, 40, 300])("among %i noisy pairs, the detectable excess is the least caught 4 times in 5", (noise) => {
  const random = seededRandom(noise);
  const caught = (excess) =>
    Array.from({ length: 3000 }).filter(() => {
      const against = Array.from({ length: noise }).filter(() => random() < 0.5).length;
      return mcnemar(noise - against + excess, against) <= 0.01;
    }).length / 3000;
  const excess = detectableExcess(noise, 0.01);
  expect(caught(excess)).toBeGreaterThan(0.785);
  expect(caught(excess - 1)).toBeLessThan(0.815);
});
