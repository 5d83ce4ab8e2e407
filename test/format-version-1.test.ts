import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openRun } from "../src/index.js";
import { runCli } from "../testing/run-cli.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

// A real run, as version 0.1.0 wrote it. Users keep such folders as baselines for years: never make it again.
const FIXTURE = new URL("fixtures/format-1", import.meta.url);

async function oldRun() {
  const cwd = tempDir();
  cpSync(FIXTURE, join(cwd, "reports"), { recursive: true });
  const run = await openRun("latest", { out: join(cwd, "reports") });
  const results = [];
  for await (const result of run.results()) results.push(result);
  return { ...run, results, cli: (...args) => runCli(args, { cwd }) };
}

test("it opens, and its reports are made again with the numbers that it stored", async () => {
  const { dir, manifest, results, cli } = await oldRun();
  expect([manifest.formatVersion, results.length]).toEqual([1, 12]);
  const summary = () => JSON.parse(readFileSync(join(dir, "summary.json"), "utf8"));
  const { passRate, metrics, categories, causes, comparison, gate } = summary();
  expect((await cli("report", "latest")).status).toBe(0);
  expect(summary()).toMatchObject({ passRate, metrics, categories, causes, comparison, gate });
  expect(readdirSync(dir)).toEqual(expect.arrayContaining(["report.html", "summary.csv", "cases.csv", "summary.md"]));
  expect(JSON.parse((await cli("history", "--json")).stdout)[0].runs).toMatchObject([{ passRate, cases: 12 }]);
});

test("every case still pairs with a new run of the same questions", async () => {
  const { manifest, results, cli } = await oldRun();
  const fields = ["id", "category", "question", "reference", "relevantIds", "contexts", "answer"];
  const rows = results.map((result) => Object.fromEntries(fields.map((field) => [field, result[field]])));
  const dataset = join(tempDir({ "again.jsonl": jsonLines(rows) }), "again.jsonl");
  const { runId } = JSON.parse((await cli("run", dataset, "--k", "3", "--judge", "builtin", "--json")).stdout);
  const [comparison] = JSON.parse((await cli("compare", manifest.runId, runId, "--json")).stdout).comparisons;
  expect(comparison).toMatchObject({ paired: 12, dataset: { added: [], removed: [], edited: [] } });
  expect(comparison.metrics).toContainEqual(expect.objectContaining({ metric: "mrr@3", pairs: 8, change: 0 }));
});
