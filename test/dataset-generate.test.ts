import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function setUp(language) {
  const rows = parseLines(readFileSync(`datasets/handbook-${language}/corpus.jsonl`, "utf8"));
  const cwd = tempDir(
    Object.fromEntries(rows.map(({ id, title, text }) => [`docs/${id}.md`, `# ${title}\n\n${text}\n`])),
  );
  const mock = await startMockJudge();
  onTestFinished(() => mock.close());
  const generate = (...more) =>
    runCli(
      ["dataset", "generate", "docs", "--model", "openai:mock", "--model-url", mock.url, "--size", "20", ...more],
      { cwd },
    );
  return { cwd, mock, generate };
}

test.each(["en", "zh"])("a folder of Markdown in %s becomes a test set, then a report", async (language) => {
  const { cwd, generate } = await setUp(language);
  expect(await generate("--output", "cases.jsonl")).toMatchObject({ status: 0, stdout: "" });
  const cases = parseLines(readFileSync(join(cwd, "cases.jsonl"), "utf8"));
  expect(new Set(cases.map(({ tags }) => tags.join())).size).toBe(6);
  for (const { tags, question, relevantIds = [], referenceContexts = [], category } of cases) {
    expect([tags[0], /\p{sc=Han}/u.test(question), referenceContexts.length === 0]).toEqual([
      "model-generated",
      language === "zh",
      category === "oos",
    ]);
    const documents = relevantIds.map((id) => readFileSync(join(cwd, "docs", id.split("#")[0]), "utf8")).join();
    for (const quotation of referenceContexts) expect(documents).toContain(quotation);
  }

  const run = await runCli(["run", "cases.jsonl", "--corpus", "docs", "--judge", "builtin", "--json"], { cwd });
  const summary = JSON.parse(run.stdout);
  expect([summary.cases, existsSync(join(summary.dir, "report.html"))]).toEqual([cases.length, true]);
  expect(summary.metrics["recall@5"].mean).toBeGreaterThan(0.5);
});

test("asked again, it gives the same cases from the cache", async () => {
  const { mock, generate } = await setUp("en");
  const first = await generate();
  const requests = mock.requests.length;
  expect((await generate()).stdout).toBe(first.stdout);
  expect(mock.requests.length).toBe(requests);
});

test("stopped by a spending cap, it goes on without paying twice", async () => {
  const { cwd, mock, generate } = await setUp("en");
  const whole = await generate("--no-cache");
  const requests = mock.requests.splice(0).length;
  const pipeline = {
    corpus: "docs",
    judge: { model: "openai:mock", url: mock.url },
    prices: { mock: { input: 1, output: 1 } },
  };
  writeFileSync(join(cwd, "capped.json"), JSON.stringify({ ...pipeline, maxCost: 0.01, concurrency: 1 }));
  const capped = await runCli(["dataset", "generate", "capped.json", "--size", "20"], { cwd });
  expect(capped).toMatchObject({ status: 3, stdout: "", stderr: expect.stringContaining("goes on from here") });
  expect(mock.requests.length).toBeGreaterThan(1);
  expect((await generate()).stdout).toBe(whole.stdout);
  expect(mock.requests.length).toBeLessThanOrEqual(requests + 1);
});

test("it will not overwrite a file, and says so before any request", async () => {
  const { mock, generate } = await setUp("en");
  await generate("--size", "1", "--output", "a.jsonl");
  mock.requests.length = 0;
  expect(await generate("--output", "a.jsonl")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("does not exist yet"),
  });
  expect(mock.requests).toEqual([]);
});
