import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

it("self-tests the judge that is named, and none by default", async () => {
  const cwd = tempDir();
  const tested = await runCli(["calibrate", "--judge", "builtin", "--json"], { cwd });
  expect([tested.status, JSON.parse(tested.stdout).outcome]).toEqual([0, "pass"]);
  expect(await runCli(["calibrate"], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("--judge") });
});

it("calibrates from a sheet, and says so when a later run has another judge", async () => {
  const cwd = tempDir();
  const cli = async (...args) => (await runCli(args, { cwd })).stdout;
  const rows = [21, 40].map((days) => `${days},How long is a loan?,A loan lasts 21 days.,A loan lasts ${days} days.`);
  writeFileSync(join(cwd, "loans.csv"), ["id,question,contexts,answer", ...rows].join("\n"));
  await cli("run", "loans.csv", "--judge", "builtin");
  await cli("calibrate", "--export", "queue.csv");
  const sheet = readFileSync(join(cwd, "queue.csv"), "utf8");
  for (const rater of ["a", "b"]) {
    writeFileSync(join(cwd, `${rater}.csv`), sheet.replace("\n21,", "\n21,pass").replace("\n40,", "\n40,fail"));
  }
  const labels = ["--labels", "a.csv", "--labels", "b.csv"];
  expect(JSON.parse(await cli("calibrate", ...labels, "--json"))).toMatchObject({
    fleissKappa: 1,
    krippendorffAlpha: 1,
  });
  expect(await cli("calibrate", "latest", ...labels)).toMatch(/All labelled +2 +1\.00 .* good/);

  const judge = await startMockJudge();
  onTestFinished(() => judge.close());
  const later = await cli("run", "loans.csv", "--judge", "openai:mock", "--judge-url", judge.url);
  expect(later).toContain("is stale: the judge has changed");
}, 60_000);
