import fc from "fast-check";
import { expect, it } from "vitest";
import { fromSource, simulateIntervals } from "../../../bench/calibration/simulate-intervals.js";
import { wilsonInterval } from "../wilson-interval.js";
import { correctedMean } from "./corrected-mean.js";

const cases = (count, judge, people) => Array.from({ length: count }, () => ({ judge, people }));

it("weighs each verdict's true pass rate by its share of the run", () => {
  const sample = [...cases(18, 1, 1), ...cases(2, 1, 0), ...cases(6, 0, 1), ...cases(24, 0, 0)];
  expect(correctedMean(sample, { judgeMean: 0.7, cases: 900 }).mean).toBeCloseTo(0.7 * 0.9 + 0.3 * 0.2, 12);
});

it("is Wilson's interval when the judge tells nothing, or every case is labelled", () => {
  const { low, high } = wilsonInterval(30, 50);
  const expected = { mean: expect.closeTo(0.6, 12), low: expect.closeTo(low, 12), high: expect.closeTo(high, 12) };
  expect(correctedMean([...cases(30, 1, 1), ...cases(20, 1, 0)], { judgeMean: 0.9, cases: 900 })).toEqual(expected);
  expect(correctedMean([...cases(30, 1, 1), ...cases(20, 0, 0)], { judgeMean: 0.6, cases: 50 })).toEqual(expected);
});

it("covers a good but lenient judge at 50 labels, where the textbook interval does not", () => {
  const next = (random) => (random() < 0.85 ? { people: 1, judge: 1 } : { people: 0, judge: Number(random() < 0.1) });
  const { corrected, textbook, wilson } = simulateIntervals(fromSource(next, 1000, 50), 0.85, 500);
  expect(corrected.covered).toBeGreaterThan(0.93);
  expect(textbook.covered).toBeLessThan(0.9);
  expect(corrected.width).toBeLessThan(wilson.width);
});

it("always has a width, holds its estimate, and stays within 0 to 1", () => {
  const score = fc.integer({ min: 0, max: 4 }).map((level) => level / 4);
  const sample = fc.array(fc.record({ judge: score, people: score }), { minLength: 1 });
  fc.assert(
    fc.property(sample, score, (labelled, judgeMean) => {
      const { mean, low, high } = correctedMean(labelled, { judgeMean, cases: 500 });
      return low >= 0 && low <= mean && mean <= high && high <= 1 && low < high;
    }),
    { seed: 1 },
  );
});
