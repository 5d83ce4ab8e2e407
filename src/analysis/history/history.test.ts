import { expect, test } from "vitest";
import { marks, snapshotOf } from "../../../testing/snapshots.js";
import { chooseAnchor, chooseBaseline } from "./choose-baselines.js";
import { runsToPrune } from "./runs-to-prune.js";

const TONIGHT = snapshotOf({ a: marks(10) });

/** Runs "0", "1" and so on: passing nights on tonight's cases, but for what each says. */
function historyOf(...runs) {
  return runs.map((run, index) => ({
    ...TONIGHT.run,
    runId: String(index),
    cases: 10,
    status: "pass",
    comparedWith: index === 0 ? [] : ["0"],
    snapshot: TONIGHT,
    ...run,
  }));
}

async function chosen(...runs) {
  const choose = async (how) => (await how(historyOf(...runs), TONIGHT, async (past) => past.snapshot))?.past.runId;
  return { anchor: await choose(chooseAnchor), baseline: await choose(chooseBaseline) };
}

const OTHER_CHECKS = { fingerprints: { ...TONIGHT.run.fingerprints, checks: "other" } };
const OTHER_CASES = { fingerprints: { ...TONIGHT.run.fingerprints, dataset: "old" }, snapshot: snapshotOf({ b: "+" }) };

test.each([
  ["failed", { status: "fail" }],
  ["had an outage", { status: "inconclusive" }],
  ["showed a drop that a repeat excused", { status: "review", unconfirmed: true }],
  ["was held to no baseline", { comparedWith: [] }],
  ["was a trial on a few cases", { cases: 3 }],
  ["had other checks", OTHER_CHECKS],
  ["had other cases", OTHER_CASES],
])("a run that %s is not the baseline", async (_, last) => {
  expect(await chosen({}, { status: "review" }, last)).toEqual({ anchor: "0", baseline: "1" });
});

test("the anchor is the first passing run that is still like tonight's", async () => {
  expect(await chosen(OTHER_CASES, OTHER_CHECKS, {}, {})).toEqual({ anchor: "2", baseline: "3" });
});

test("with nothing alike, the last passing run is still named, so that the gap is reported", async () => {
  expect(await chosen(OTHER_CHECKS)).toEqual({ anchor: undefined, baseline: "0" });
  expect(await chosen({ status: "fail" })).toEqual({ anchor: undefined, baseline: undefined });
});

test("accepting a failed run starts the history anew", async () => {
  expect(await chosen({}, {}, { status: "fail", accepted: true })).toEqual({ anchor: "2", baseline: "2" });
});

test("pruning spares the anchor, a pinned run, the last passing run and the kept runs' baselines", () => {
  const failed = { status: "fail", comparedWith: ["4"] };
  const history = historyOf({}, {}, {}, {}, {}, {}, failed, failed, failed);
  expect(runsToPrune(history, 2, ["2"]).map(({ runId }) => runId)).toEqual(["1", "3", "6"]);
  expect(runsToPrune(history, 20, [])).toEqual([]);
});
