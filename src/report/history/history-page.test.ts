import { expect, test } from "vitest";
import { historyPage } from "./history-page.js";

const MARKUP = '"><img src=x>';

function pastRun(runId, mean, more = {}) {
  const score = { mean, low: mean - 0.1, high: mean + 0.1, scored: 50, notApplicable: 0, errors: 0 };
  const scores = { cases: 50, passRate: mean, pass: score, means: { [MARKUP]: score } };
  return {
    ...scores,
    runId,
    dir: `/runs/${runId}`,
    startedAt: "2026-03-01T02:00:00.000Z",
    language: "en",
    status: "pass",
    rules: 1,
    metrics: [{ name: MARKUP, better: "higher", judged: true }],
    categories: { [MARKUP]: scores, constructor: scores },
    judge: "builtin",
    versions: {},
    fingerprints: { dataset: "d", checks: "c", judge: "j" },
    ...more,
  };
}

/** How many points each stretch of the first chart's line has. */
function stretches(page) {
  const [, path] = /class="mean" d="M([^"]*)"/.exec(page);
  return path.split("M").map((stretch) => stretch.split(" ").length / 2);
}

test("users' text stays text", () => {
  const page = historyPage(MARKUP, [pastRun("1", 0.8), pastRun("2", 0.8, { versions: { [MARKUP]: MARKUP } })]);
  expect(page).toContain("img src=x");
  expect(page).not.toContain("<img");
});

test("changes are named and marked", () => {
  const changed = { versions: { index: "v2" }, gitCommit: "abcdef0123456789" };
  const page = historyPage("p", [pastRun("1", 0.8), pastRun("2", 0.8, changed), pastRun("3", 0.8, changed)]);
  expect(page).toContain("commit none → abcdef01<br>index none → v2");
  expect(page.match(/class="change"/g)).toHaveLength(1);
});

test("an inconclusive run is not drawn, and no line crosses a change of judge", () => {
  const other = { judge: "local", fingerprints: { dataset: "d", checks: "c", judge: "k" } };
  const runs = [pastRun("1", 0.8), pastRun("2", 0.2, { status: "inconclusive" }), pastRun("3", 0.8)];
  expect(stretches(historyPage("p", [...runs, pastRun("4", 0.6, other)]))).toEqual([2, 1]);
});
