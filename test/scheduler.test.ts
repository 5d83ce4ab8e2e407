import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { nightlyProject } from "../testing/nightly-project.js";
import { startCli } from "../testing/run-cli.js";

const PATIENCE = { timeout: 60_000 };
const NEW_YEAR = ["--cron", "0 2 1 1 *", "--timezone", "Asia/Shanghai"];

function startScheduler({ cwd }, ...flags) {
  const { child, done } = startCli(["schedule", "rooms.mjs", ...flags], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  return {
    until: (pattern) => vi.waitFor(() => expect(log).toMatch(pattern), PATIENCE),
    stop: (signal = "SIGTERM") => child.kill(signal) && done,
  };
}

function missYears({ cwd }) {
  mkdirSync(join(cwd, "reports/rooms"), { recursive: true });
  writeFileSync(join(cwd, "reports/rooms/schedule.json"), '{ "coveredUntil": "2020-06-01T00:00:00.000Z" }');
}

function stored({ cwd }, runId, name) {
  return readFileSync(join(cwd, "reports/rooms", runId, name), "utf8");
}

test("it waits for the time in its zone, and SIGTERM ends it with 0", async () => {
  const project = await nightlyProject();
  const scheduler = startScheduler(project, ...NEW_YEAR);
  await scheduler.until(/Next run: \d{4}-12-31T18:00:00.000Z/);
  expect([(await scheduler.stop()).status, project.runIds()]).toEqual([0, []]);
}, 90_000);

test("several missed times are made up by one run", async () => {
  const project = await nightlyProject();
  missYears(project);
  const scheduler = startScheduler(project, ...NEW_YEAR);
  await scheduler.until(/Making up the run due at 2020-12-31T18.*Next run/s);
  await scheduler.stop();
  expect(project.runIds()).toHaveLength(1);
}, 90_000);

test("runs never overlap, though they come due each second and two schedulers are running", async () => {
  const project = await nightlyProject({ schedule: { cron: "* * * * * *" } });
  project.isWrong = (room) => room === 10 && new Promise((resolve) => setTimeout(resolve, 1200, false));
  const schedulers = [startScheduler(project), startScheduler(project)];
  await vi.waitFor(() => expect(project.asked.length).toBeGreaterThan(60), PATIENCE);
  await Promise.all(schedulers.map((scheduler) => scheduler.stop()));
  const runs = project.runIds().map((runId) => JSON.parse(stored(project, runId, "run.json")));
  expect(runs.length).toBeGreaterThanOrEqual(3);
  for (const [index, run] of runs.slice(1).entries()) expect(run.startedAt > runs[index].finishedAt).toBe(true);
}, 90_000);

test.each(["SIGTERM", "SIGKILL"])(
  "a run interrupted by %s is resumed at the next start",
  async (signal) => {
    const project = await nightlyProject();
    missYears(project);
    project.isWrong = (room) => room === 39 && new Promise(() => {});
    const first = startScheduler(project, ...NEW_YEAR);
    const lines = () => stored(project, project.runIds()[0], "results.jsonl").trim().split("\n");
    await vi.waitFor(() => expect(lines()).toHaveLength(29), PATIENCE);
    const second = await project.cli("schedule", "rooms.mjs", "--once");
    expect([second.status, second.stderr]).toEqual([3, expect.stringContaining("No run of rooms was started")]);
    expect((await first.stop(signal)).status).toBe(signal === "SIGTERM" ? 0 : null);

    [project.isWrong, project.asked] = [() => false, []];
    await startScheduler(project, ...NEW_YEAR).until(/Resuming.*: pass\..*Next run/s);
    expect([project.runIds().length, lines().length, project.asked]).toEqual([1, 30, [39]]);
  },
  120_000,
);

test.each([
  [[], {}, "Say when to run"],
  [["--cron", "nightly"], {}, 'schedule.cron: "nightly" cannot be used'],
  [["--cron", "0 2 30 2 *"], {}, "never comes due"],
  [["--cron", "0 2 * * *", "--timezone", "Beijing"], {}, '"Beijing" is not a time zone'],
  [["--once"], { notify: [{ type: "slack", urlEnv: "UNSET_HOOK" }] }, "UNSET_HOOK is not set"],
  [["--cron", "0 2 1 1 *"], { dataset: "missing.jsonl" }, "missing.jsonl"],
])("%j with %j exits 2 at once", async (flags, settings, message) => {
  const { status, stderr } = await (await nightlyProject(settings)).cli("schedule", "rooms.mjs", ...flags);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
