import fc from "fast-check";
import { expect, test } from "vitest";
import { apportion } from "./apportion.js";

const unlimited = (...weights) => weights.map((weight) => ({ weight, most: Number.POSITIVE_INFINITY }));

test("follows the weights, above the floor", () => {
  expect(apportion(10, unlimited(50, 30, 20), 0)).toEqual([5, 3, 2]);
  expect(apportion(10, unlimited(1000, 1, 1), 2)).toEqual([6, 2, 2]);
  expect(apportion(2, unlimited(1, 3, 2), 1)).toEqual([0, 1, 1]);
});

test("deals out all that can be taken, and no more than each can take", () => {
  const claimants = fc.array(fc.record({ weight: fc.integer({ min: 1, max: 99 }), most: fc.nat(20) }));
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  fc.assert(
    fc.property(fc.nat(60), claimants, fc.nat(3), (total, list, floor) => {
      const dealt = apportion(total, list, floor);
      expect(sum(dealt)).toBe(Math.min(total, sum(list.map(({ most }) => most))));
      expect(dealt.filter((count, index) => count > list[index].most)).toEqual([]);
    }),
    { seed: 1 },
  );
});
