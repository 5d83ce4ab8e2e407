import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CASES, nightlyProject } from "../testing/nightly-project.js";
import { jsonLines } from "../testing/temp-dir.js";

const EAST_BREAKS = (room) => room < 22;

test("compare lists what broke, what changed in the dataset, and exits 1 on a regression", async () => {
  const project = await nightlyProject();
  await project.cli("run", "rooms.mjs");
  const edited = { ...CASES[28], reference: "Room 38 opens at nine." };
  const added = { id: "new", category: "west", question: "When does room 99 open?" };
  writeFileSync(join(project.cwd, "cases.jsonl"), jsonLines([...CASES.slice(0, 28), edited, added]));
  project.configure({ metrics: ["faithfulness", "answer_relevance"], versions: { index: "v2" } });
  project.isWrong = EAST_BREAKS;
  await project.cli("run", "rooms.mjs");

  const [first] = project.runIds();
  const { status, stdout } = await project.cli("compare", first, "latest");
  const prose = stdout.replace(/\s+/g, " ");
  expect(status).toBe(1);
  expect(prose).toContain("1 added (new), 1 removed (c39), 1 edited (c38: reference)");
  expect(prose).toContain("index none → v2");
  expect(prose).toContain('cluster in category "east" (12 of 15 that passed)');
  expect(prose).toContain("c10 hallucinated When does room 10 open?");

  const back = await project.cli("compare", "latest", first, "--json");
  expect(back.status).toBe(0);
  expect(JSON.parse(back.stdout).comparisons[0].mended[0]).toMatchObject({
    answerBefore: "Room 10 opens at nine. Parking costs five dollars.",
    answerAfter: "Room 10 opens at nine.",
  });
});

test("a saved baseline holds no text, and gates a run in a folder with no history", async () => {
  const project = await nightlyProject();
  await project.cli("run", "rooms.mjs");
  expect((await project.cli("baseline", "latest", "--save", "evals/baseline.jsonl")).status).toBe(0);
  const saved = readFileSync(join(project.cwd, "evals/baseline.jsonl"), "utf8");
  expect(saved).not.toMatch(/room \d/i);

  // As a checkout on Windows leaves it.
  writeFileSync(join(project.cwd, "evals/baseline.jsonl"), `\ufeff${saved.replaceAll("\n", "\r\n")}`);
  project.isWrong = EAST_BREAKS;
  const gated = await project.cli("run", "rooms.mjs", "--baseline", "evals/baseline.jsonl", "--out", "ci", "--json");
  expect([gated.status, JSON.parse(gated.stdout).comparison.broken.length]).toEqual([1, 12]);

  const overwrite = await project.cli("baseline", "latest", "--save", "cases.jsonl");
  expect([overwrite.status, overwrite.stderr]).toEqual([2, expect.stringContaining("is not a baseline file")]);
});

test("a regression stays one until its run is accepted", async () => {
  const project = await nightlyProject({ baseline: "last-passing" });
  const run = async () => (await project.cli("run", "rooms.mjs")).status;
  expect(await run()).toBe(0);
  project.isWrong = EAST_BREAKS;
  expect([await run(), await run()]).toEqual([1, 1]);
  await project.cli("baseline", "latest");
  expect(await run()).toBe(0);
  const [{ runs }] = JSON.parse((await project.cli("history", "rooms", "--json")).stdout);
  expect(runs.map(({ status, accepted }) => status + (accepted ? "*" : ""))).toEqual(["pass", "fail", "fail*", "pass"]);
});

test("a run with an outage is compared as inconclusive, and cannot be a baseline", async () => {
  const project = await nightlyProject();
  await project.cli("run", "rooms.mjs");
  project.isWrong = (room) => (room % 10 === 0 ? Promise.reject() : true);
  await project.cli("run", "rooms.mjs");
  expect((await project.cli("compare", ...project.runIds())).status).toBe(3);
  expect((await project.cli("baseline", "latest")).status).toBe(2);
});

test.each([
  [{ baseline: "nowhere" }, '"nowhere" is neither'],
  [{ baseline: "cases.jsonl" }, "cases.jsonl, line 1: ragtriageBaseline: expected a file written by"],
  [{ gate: { limits: [{ metric: "faithfullness", min: 0.5 }] } }, 'no metric "faithfullness"'],
  [{ gate: { limits: [{ metric: "passRate", category: "north", min: 0.5 }] } }, 'no case has the category "north"'],
])("%j is refused before the system is asked", async (settings, message) => {
  const project = await nightlyProject(settings);
  const { status, stderr } = await project.cli("run", "rooms.mjs");
  expect([status, stderr, project.asked]).toEqual([2, expect.stringContaining(message), []]);
});

test("a comparison says what it lacks: a baseline, a metric of the other run, and why its p is larger", async () => {
  const project = await nightlyProject({ baseline: "last-passing" });
  const run = async () => (await project.cli("run", "rooms.mjs")).stdout.replace(/\s+/g, " ");
  expect(await run()).toContain("No baseline yet");
  await run();
  expect(await run()).toContain(`also tested against the anchor ${project.runIds()[0]}`);
  project.configure({ baseline: "last-passing", rules: [{ name: "short", length: { max: 500 } }] });
  expect(await run()).toContain("Only one of the runs has these, so they were not compared: short.");
});
