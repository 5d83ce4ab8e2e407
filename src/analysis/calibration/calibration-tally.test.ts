import { expect, it } from "vitest";
import { calibrationTally } from "./calibration-tally.js";

function tallied(count, resultOf) {
  const tally = calibrationTally({ judge: { name: "j" }, metrics: [] }, { records: [] });
  for (let n = 0; n < count; n++) tally.add({ evidence: {}, diagnosis: { outcome: "pass" }, ...resultOf(n) });
  return tally.finish().calibration;
}
const warnings = (count, resultOf) => tallied(count, resultOf)?.warnings.map(({ en }) => en) ?? [];

it("weighs each bin's gap by its cases", () => {
  const outcomes = ["pass", "pass", "fail", "fail", "unscored"];
  const { system } = tallied(5, (n) => ({
    confidence: [1, 0.9, 0.95, 0.3, 0.5][n],
    diagnosis: { outcome: outcomes[n] },
  }));
  expect(system.bins.map(({ cases, accuracy }) => [cases, accuracy])).toEqual([
    [1, 0],
    [3, 2 / 3],
  ]);
  expect(system.error).toBeCloseTo((0.3 + (2.85 - 2)) / 4, 12);
});

it("measures nothing when confidences are percentages", () => {
  const found = tallied(2, (n) => ({ confidence: [85, 1][n] }));
  expect(found.system).toBeUndefined();
  expect(found.warnings[0].en).toContain("outside 0 to 1");
});

it("names an inflated dimension and a duplicated pair, given enough cases", () => {
  const graded = (n) => {
    const levels = { a: n % 5, b: n % 5, c: n % 3, d: n === 0 ? 1 : 4 };
    const dimensions = Object.entries(levels).map(([name, level]) => ({ name, level, highest: 4 }));
    return { evidence: { stages: { judge_rubric_tone: { dimensions } } } };
  };
  expect(warnings(29, graded)).toEqual([]);
  expect(warnings(30, graded)).toEqual([
    expect.stringContaining("tone.a and tone.b nearly duplicate"),
    expect.stringContaining("tone.d gave its top level to 96%"),
  ]);
});

it("warns when a panel is split on over a fifth of the cases", () => {
  const split = (cases) => (n) => ({ evidence: { answer: { disagreement: n < cases ? 1 / 3 : 0 } } });
  expect(warnings(20, split(4))).toEqual([]);
  expect(warnings(20, split(5))).toEqual([expect.stringContaining("differed on 5 of 20")]);
});
