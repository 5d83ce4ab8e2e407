import { expect, test } from "vitest";
import { marks, snapshotOf } from "../../../testing/snapshots.js";
import { seededRandom } from "../../stats/seeded-random.js";
import { compareSnapshots } from "../compare/compare-snapshots.js";
import { decideGate } from "./decide-gate.js";
import { driftFinding } from "./drift-finding.js";
import { gateSchema } from "./gate-settings.js";
import { repeatScattered } from "./repeat-scattered.js";
import { resolveLimits } from "./resolve-limits.js";

const METRICS = [
  { name: "recall@5", better: "higher", judged: false },
  { name: "false_refusal", better: "lower", judged: true },
];

function group(passRate, recall, falseRefusal = 0) {
  const metrics = { "recall@5": { mean: recall }, false_refusal: { mean: falseRefusal } };
  return { cases: 100, passRate, outcomes: { unscored: 10 }, metrics };
}

const SUMMARY = {
  ...group(0.8, 0.1 + 0.7, 0.02),
  erroredCases: 0,
  categories: { normal: group(0.9, 0.8), oos: group(0.5, null) },
};

function gate(written, summary = {}, earlier = []) {
  const settings = gateSchema.parse(written);
  const limits = resolveLimits(settings, undefined, { metrics: METRICS, k: 5 });
  const { status, findings } = decideGate({ ...SUMMARY, ...summary }, { settings, limits, earlier });
  return [status, ...findings.map(({ message }) => message.en)];
}

test.each([
  [{ metric: "recall", min: 0.8 }, ["pass"]],
  [{ metric: "recall", min: 0.801 }, ["fail", "recall@5 is 0.800, below its floor of 0.801."]],
  [{ metric: "recall@5", category: "*", min: 0.8 }, ["pass"]],
  [{ metric: "false_refusal", max: 0.01 }, ["fail", "false_refusal is 0.02, above its ceiling of 0.01."]],
  [
    { metric: "passRate", category: "*", min: 0.6, effect: "review" },
    ["review", 'The pass rate in "oos" is 0.50, below its floor of 0.6.'],
  ],
  [{ metric: "scoredShare", min: 0.95 }, ["fail", "The share of cases scored is 0.90, below its floor of 0.95."]],
  [
    { metric: "recall", category: "oos", min: 0.5 },
    ["inconclusive", 'recall@5 in "oos" has a limit, but no case was scored for it.'],
  ],
])("the limit %o", (limit, verdict) => {
  expect(gate({ limits: [limit] })).toEqual(verdict);
});

test("a limit that could never be checked, or points the wrong way, is refused", () => {
  expect(() => gate({ limits: [{ metric: "recal", min: 0.5 }] })).toThrow(
    'gate.limits.0: this run has no metric "recal"',
  );
  expect(() => gate({ limits: [{ metric: "false_refusal", min: 0.5 }] })).toThrow("lower is better");
});

test("a smoke rule blocks on a single case", () => {
  expect(gate({ smoke: ["false_refusal"] })).toEqual(["fail", expect.stringContaining("smoke rule false_refusal")]);
});

test("a rule declared as smoke needs no gate setting", () => {
  const metrics = [{ name: "valid_json", better: "higher", judged: false, smoke: true }];
  expect(resolveLimits(gateSchema.parse({}), undefined, { metrics, k: 5 })).toEqual([
    { metric: "valid_json", min: 1, effect: "block", rule: "smoke" },
  ]);
});

const FULL = snapshotOf({ a: marks(40), b: marks(40) }, { runId: "first" });
const DROPPED = snapshotOf({ a: marks(32, 8), b: marks(32, 8) });

test("over 5% errored is inconclusive, whatever else would block", () => {
  const comparison = compareSnapshots(FULL, DROPPED);
  expect(gate({}, { comparison, erroredCases: 5 })[0]).toBe("fail");
  expect(gate({ smoke: ["false_refusal"] }, { comparison, erroredCases: 6 })).toEqual([
    "inconclusive",
    expect.stringContaining("6 of 100 cases errored"),
  ]);
});

test("a slide that is within noise each night is caught against the anchor", () => {
  const lastNight = snapshotOf({ a: marks(33, 7), b: marks(33, 7) });
  expect(gate({}, { comparison: compareSnapshots(lastNight, DROPPED) })).toEqual(["pass"]);
  const [status, message] = gate({}, { comparison: compareSnapshots(lastNight, DROPPED, { anchor: FULL }) });
  expect([status, message]).toEqual([
    "fail",
    expect.stringContaining("since first. The pass rate went from 1.00 to 0.80"),
  ]);
});

test("one metric that worsens asks for review, unless it is set to block", () => {
  const at = (score) => snapshotOf({ a: marks(10) }, { metrics: [METRICS[0]] }, () => ({ scores: [score] }));
  const comparison = compareSnapshots(at(1), at(0.5));
  expect(gate({}, { comparison })).toEqual(["review", expect.stringContaining("recall@5 went from 1.00 to 0.50")]);
  expect(gate({ metricRegression: "block" }, { comparison })[0]).toBe("fail");
});

test("a run that shares no case with its baseline does not pass in silence", () => {
  const comparison = compareSnapshots(snapshotOf({ other: "+" }), DROPPED);
  expect(gate({}, { comparison })).toEqual(["review", expect.stringContaining("nothing was compared")]);
});

test("two standard deviations below the history asks for review, from the seventh run on", () => {
  // Mean 0.85 and standard deviation 0.02.
  const earlier = [0.83, 0.87, 0.83, 0.87, 0.83, 0.87, 0.85].map((passRate) => ({ passRate, categories: {} }));
  expect(gate({}, { passRate: 0.809 }, earlier)).toEqual(["review", expect.stringContaining("last 7 passing runs")]);
  expect(gate({}, { passRate: 0.811 }, earlier)).toEqual(["pass"]);
  expect(gate({}, { passRate: 0.5 }, earlier.slice(1))).toEqual(["pass"]);
});

const always = (result) => async (ids) => new Map(ids.map((id) => [id, result]));

test.each([
  ["pass", "review", 0],
  ["hallucinated", "fail", 16],
  ["error", "fail", 16],
])("scattered cases whose repeat gives %s end in %s", async (result, status, stillBroken) => {
  const comparison = compareSnapshots(FULL, DROPPED);
  comparison.repeat = await repeatScattered(comparison, [], always(result));
  expect(comparison.repeat).toMatchObject({ cases: 16, stillBroken });
  expect(gate({}, { comparison })[0]).toBe(status);
});

test("nothing is repeated without a drop, for a cluster, or on the night after an excuse", async () => {
  const excused = { status: "review", unconfirmed: true, comparedWith: ["first"] };
  const clustered = snapshotOf({ a: marks(24, 16), b: marks(40) });
  expect(await repeatScattered(compareSnapshots(FULL, FULL), [], always("pass"))).toBeUndefined();
  expect(await repeatScattered(compareSnapshots(FULL, clustered), [], always("pass"))).toBeUndefined();
  expect(await repeatScattered(compareSnapshots(FULL, DROPPED), [excused], always("pass"))).toBeUndefined();
});

test("a steady judge has drifted at five changed verdicts, and a merely noisy one on under 1% of nights", () => {
  const changed = (count) => Array.from({ length: 20 }, (_, index) => ["a", "a", index < count ? "b" : "a"]);
  expect(driftFinding(changed(4), "then")).toBeUndefined();
  expect(driftFinding(changed(5), "then").message.en).toContain("on 5 of 20 fixed cases");
  const random = seededRandom(1);
  const noisy = () => Array.from({ length: 20 }, () => [0, 1, 2].map(() => (random() < 0.25 ? "b" : "a")));
  expect(Array.from({ length: 3000 }).filter(() => driftFinding(noisy(), "then")).length).toBeLessThan(30);
});
