import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

async function init(...args) {
  const cwd = tempDir();
  const { stdout } = await runCli(["init", ...args], { cwd });
  return { cwd, pipeline: /ragtriage run (\S+)/.exec(stdout)[1] };
}

async function summaryOf({ cwd, pipeline }) {
  const { status, stdout, stderr } = await runCli(["run", pipeline, "--json"], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test.each([[[]], [["recorded", "--dir", "eval"]]])(
  "init %j writes a pipeline that runs, with cases that pass and cases that fail",
  async (args) => {
    const summary = await summaryOf(await init(...args));
    expect(summary).toMatchObject({ cases: 6, erroredCases: 0 });
    expect(summary.passRate).toBeGreaterThanOrEqual(0.5);
    expect(summary.passRate).toBeLessThan(1);
  },
);

test.each(["python", "function"])("%s retrieves in Chinese", async (kind) => {
  const summary = await summaryOf(await init(kind, "--language", "zh"));
  expect(summary.metrics["recall@5"]).toMatchObject({ mean: 1, scored: 5, errors: 0 });
});

test.each(["http", "http-system"])("%s reaches the Python server beside it", async (kind) => {
  const starter = await init(kind);
  const server = spawn("python3", ["server.py", "0"], { cwd: starter.cwd, stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill());
  const [origin] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  const path = join(starter.cwd, starter.pipeline);
  writeFileSync(path, readFileSync(path, "utf8").replace("http://127.0.0.1:8000", origin));
  const summary = await summaryOf(starter);
  expect(summary.erroredCases).toBe(0);
  expect(summary.metrics["recall@5"]).toMatchObject({ mean: 1, scored: 5 });
});

test("nothing is written if any file exists", async () => {
  const cwd = tempDir({ "cases.csv": "mine" });
  const { status, stderr } = await runCli(["init"], { cwd });
  expect([status, readdirSync(cwd)]).toEqual([2, ["cases.csv"]]);
  expect(stderr).toContain("cases.csv");
  expect(readFileSync(join(cwd, "cases.csv"), "utf8")).toBe("mine");
});

test("the workflow goes to the repository's root, and names the pipeline from there", async () => {
  const root = tempDir({ ".git/HEAD": "", "app/README.md": "" });
  await runCli(["init", "--dir", "eval", "--github-actions"], { cwd: join(root, "app") });
  expect(readFileSync(join(root, ".github/workflows/ragtriage.yml"), "utf8")).toContain('"app/eval/pipeline.yaml"');
});
