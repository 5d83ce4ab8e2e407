import fc from "fast-check";
import { expect, test } from "vitest";
import { marks, snapshotOf } from "../../../testing/snapshots.js";
import { compareSnapshots } from "./compare-snapshots.js";

const FAITHFULNESS = { name: "faithfulness", better: "higher", judged: true };
const RECALL = { name: "recall@5", better: "higher", judged: false };
const FALSE_REFUSAL = { name: "false_refusal", better: "lower", judged: true };

test("a fall in one category is found under a flat average", () => {
  const before = snapshotOf({ a: marks(20), b: marks(12, 8) });
  const after = snapshotOf({ a: marks(12, 8), b: marks(20) });
  const { passRate, broken, mended, clusters } = compareSnapshots(before, after);
  // Eight tosses all one way, times three tests.
  const p = { p: expect.closeTo(1 / 256, 12), adjustedP: expect.closeTo(3 / 256, 12) };
  expect(passRate).toMatchObject([
    { category: null, pairs: 40, before: 0.8, after: 0.8, worsened: 8, improved: 8, verdict: "no_clear_change" },
    { category: "a", before: 1, after: 0.6, change: -0.4, verdict: "worse", ...p },
    { category: "b", verdict: "better", ...p },
  ]);
  expect([broken.length, mended.length]).toEqual([8, 8]);
  expect(clusters).toMatchObject([{ field: "category", value: "a", broken: 8, of: 20 }]);
});

test("the categories, the anchor and other runs all share the one 5%", () => {
  const verdict = (extra, options) =>
    compareSnapshots(snapshotOf({ a: marks(20), ...extra }), snapshotOf({ a: marks(15, 5), ...extra }), options)
      .passRate[0];
  expect(verdict({})).toMatchObject({ verdict: "worse", adjustedP: expect.closeTo(1 / 32, 12) });
  expect(verdict({ b: "+" }).adjustedP).toBeCloseTo(3 / 32, 12);
  expect(verdict({}, { anchor: snapshotOf({ a: marks(20) }, { runId: "old" }) }).adjustedP).toBeCloseTo(2 / 32, 12);
  expect(verdict({}, { alongside: 2 }).verdict).toBe("no_clear_change");
  expect(verdict({}, { anchor: snapshotOf({ a: marks(20) }) }).verdict).toBe("worse");
});

test("added, removed and edited cases are reported, and errored or unscored ones move nothing", () => {
  const before = snapshotOf({ a: "++++r-", gone: "+" });
  const after = snapshotOf({ a: "-!?r-+", fresh: "-" }, {}, ({ id }) => (id === "a0" ? { fingerprint: "new" } : {}));
  const comparison = compareSnapshots(before, after);
  expect(comparison.dataset).toEqual({ added: ["fresh0"], removed: ["gone0"], edited: [{ id: "a0" }] });
  expect(comparison).toMatchObject({
    paired: 5,
    passRate: [{ pairs: 3, worsened: 1, improved: 1 }],
    broken: [{ id: "a3", cause: "not_retrieved" }],
    mended: [{ id: "a5", cause: "hallucinated" }],
  });
  expect(comparison.causeMoves).toContainEqual({ from: "not_retrieved", to: "hallucinated", cases: 1 });
});

test("broken cases cluster in a tag, or are scattered", () => {
  const before = snapshotOf({ a: marks(30), b: marks(30) });
  const results = { a: marks(25, 5), b: marks(25, 5) };
  const tagged = (isTagged) => snapshotOf(results, {}, (_, index) => ({ tags: isTagged(index) ? ["refund"] : [] }));
  const clustersOf = (isTagged) => compareSnapshots(before, tagged(isTagged)).clusters;
  expect(clustersOf((index) => index >= 24)).toMatchObject([{ field: "tag", value: "refund", broken: 10, of: 12 }]);
  expect(clustersOf((index) => index % 5 === 0)).toEqual([]);
});

test("metrics are matched by name, and worse follows each one's direction", () => {
  const cases = { a: marks(10) };
  const before = snapshotOf(cases, { metrics: [RECALL, FALSE_REFUSAL, FAITHFULNESS] }, () => ({ scores: [0, 0, 1] }));
  const after = snapshotOf(cases, { metrics: [FAITHFULNESS, FALSE_REFUSAL, RECALL] }, () => ({ scores: [null, 1, 1] }));
  expect(compareSnapshots(before, after)).toMatchObject({
    metrics: [
      { metric: "false_refusal", change: 1, worsened: 10, verdict: "worse", p: expect.closeTo(2 / 1024, 12) },
      { metric: "recall@5", change: 1, improved: 10, verdict: "better" },
    ],
    dwindled: ["faithfulness"],
  });
});

test.each([
  [{ judge: "other" }, { reason: "judge", metrics: ["passRate", "faithfulness"] }, ["recall@5"]],
  [{ prompts: "other" }, { reason: "judge", metrics: ["passRate", "faithfulness"] }, ["recall@5"]],
  [{ checks: "other" }, { reason: "checks", metrics: ["passRate"] }, ["faithfulness", "recall@5"]],
])("under %o, only what is still alike is compared", (changed, leftOut, compared) => {
  const metrics = [FAITHFULNESS, RECALL];
  const before = snapshotOf({ a: marks(20) }, { metrics }, () => ({ scores: [1, 1] }));
  const fingerprints = { ...before.run.fingerprints, ...changed };
  const after = snapshotOf({ a: marks(0, 20) }, { metrics, fingerprints }, () => ({ scores: [0, 1] }));
  const comparison = compareSnapshots(before, after, { anchor: { ...before, run: { ...before.run, runId: "old" } } });
  expect(comparison).toMatchObject({ leftOut, passRate: [], broken: [], anchor: undefined });
  expect(comparison.metrics.map(({ metric }) => metric)).toEqual(compared);
  expect(comparison.setup).toHaveLength(1);
});

test("a rubric whose text changed is left out, and the rest is compared", () => {
  const withRubric = (definition) =>
    snapshotOf({ a: "+" }, { metrics: [{ ...FAITHFULNESS, name: "tone", definition }, RECALL] }, () => ({
      scores: [1, 1],
    }));
  expect(compareSnapshots(withRubric("polite"), withRubric("brief"))).toMatchObject({
    leftOut: { reason: "checks", metrics: ["tone"] },
    passRate: [{ pairs: 1 }],
    metrics: [{ metric: "recall@5" }],
  });
});

test("a metric that many cases dropped out of is named, unless they merely errored", () => {
  const scoring = (results, scored) =>
    snapshotOf({ a: results }, { metrics: [RECALL] }, (_, index) => ({ scores: [index < scored ? 1 : null] }));
  const dwindled = (results, scored) => compareSnapshots(scoring(marks(10), 10), scoring(results, scored)).dwindled;
  expect([dwindled(marks(10), 5), dwindled(marks(10), 6), dwindled("+++++!!!!!", 5)]).toEqual([["recall@5"], [], []]);
});

test("the detectable drop is the five cases that a noiseless test needs, or none when fewer pass", () => {
  const dropOf = (results) => compareSnapshots(snapshotOf({ a: results }), snapshotOf({ a: results })).detectableDrop;
  expect(dropOf(marks(80, 20))).toBe(0.05);
  expect(dropOf(marks(4, 20))).toBeNull();
});

test("swapping the runs mirrors every difference, and each interval holds its change", () => {
  const results = fc.string({ unit: fc.constantFrom("+", "-", "!"), minLength: 1, maxLength: 40, size: "max" });
  const snapshots = fc.record({ a: results, constructor: results }).map((categories) => snapshotOf(categories));
  fc.assert(
    fc.property(snapshots, snapshots, (one, other) => {
      const back = compareSnapshots(other, one).passRate;
      for (const [index, row] of compareSnapshots(one, other).passRate.entries()) {
        expect([row.change + back[index].change, row.p]).toEqual([0, back[index].p]);
        expect(row.low + back[index].high).toBeCloseTo(0, 9);
        expect(row.low <= row.change && row.change <= row.high && row.low < row.high).toBe(true);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});
