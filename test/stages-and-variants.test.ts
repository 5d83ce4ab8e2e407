import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { defineMetric, defineStage } from "../src/index.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runCli } from "../testing/run-cli.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const CORPUS = [
  { id: "a", text: "Annual leave, annual leave: ask about it." },
  { id: "b", text: "Employees get 15 days of annual leave." },
  { id: "c", text: "Lunch is served at noon." },
];
const CASES = [{ id: "q", question: "annual leave?", relevantIds: ["b"], tags: ["hr", "leave"], team: "north" }];

test("users' stages rewrite the query, rerank, and feed their own metric", async () => {
  const query = defineStage({ name: "query", needs: [], run: (_, { testCase }) => `${testCase.question} lunch` });
  const rerank = defineStage({
    name: "rerank",
    needs: ["retrieve"],
    run: ({ retrieve }) => retrieve.toSorted((x, y) => y.id.localeCompare(x.id)),
  });
  const ids = defineStage({
    name: "ids",
    needs: ["contexts"],
    keep: true,
    run: ({ contexts }) => contexts.map(({ id }) => id).join(""),
  });
  const short = defineMetric({ name: "short", needs: [ids], score: ({ ids }) => ids.length <= 3 });
  const { all } = await runPipeline({
    dataset: CASES,
    corpus: CORPUS,
    retriever: "bm25",
    stages: [query, rerank],
    metrics: ["mrr", short],
  });
  expect(all[0]).toMatchObject({
    scores: { "mrr@5": { value: 0.5 }, short: { value: 1 } },
    evidence: { stages: { ids: "cba" } },
  });
});

test("a user's stage that never ends is that case's error", async () => {
  const stuck = defineMetric({ name: "stuck", needs: [], score: () => new Promise(() => {}) });
  const { all } = await runPipeline({ dataset: CASES, corpus: CORPUS, metrics: [stuck], timeoutSeconds: 0.05 });
  expect(all[0].scores.stuck).toEqual({ status: "error", cause: expect.stringMatching(/timeoutSeconds/) });
});

test("a deeper cut-off asks for more results, and the generator still gets k", async () => {
  const more = { k: 1, judge: "builtin", metrics: ["recall", "recall@3", "faithfulness"] };
  const { all, summary } = await runPipeline({ dataset: CASES, corpus: CORPUS, ...more });
  expect(all[0]).toMatchObject({
    contexts: [{ id: "a" }],
    scores: { "recall@1": { value: 0 }, "recall@3": { value: 1 } },
  });
  expect(summary.recallByK).toEqual([
    { k: 1, recall: 0, hit: 0 },
    { k: 2, recall: 1, hit: 1 },
  ]);
});

test("Ragas's relevance is the mean cosine with questions written from the answer", async () => {
  const mock = await startMockJudge();
  onTestFinished(mock.close);
  const embed = (text) => (text === "When is lunch?" ? [1, 0] : [3, 4]);
  const embeddings = { embedDocuments: async (texts) => texts.map(embed), embedQuery: async (text) => embed(text) };
  const dataset = [{ question: "When is lunch?", contexts: [CORPUS[2].text], answer: CORPUS[2].text }];
  const { summary } = await runPipeline({
    dataset,
    judge: "openai:m",
    judgeUrl: mock.url,
    embeddings,
    metrics: ["answer_relevance_cosine"],
  });
  expect(summary.metrics.answer_relevance_cosine.mean).toBeCloseTo(3 / 5);
});

test("one command runs every variant and prints them side by side", async () => {
  const cwd = tempDir({
    "cases.jsonl": jsonLines(CASES),
    "corpus.jsonl": jsonLines(CORPUS),
    "p.yaml":
      "dataset: cases.jsonl\ncorpus: corpus.jsonl\nretriever: bm25\nversions: { index: 7 }\nvariants:\n  - k: 1\n  - { name: wide, k: 3 }\n",
  });
  expect((await runCli(["run", "p.yaml"], { cwd })).stdout).toMatch(
    /k=1 \(1\) +wide \(1\)[\s\S]*recall@k +0\.00 .* 1\.00 /,
  );
  const { variants } = JSON.parse((await runCli(["run", "p.yaml", "--json"], { cwd })).stdout);
  expect(variants.map(({ pipeline, passRate }) => [pipeline, passRate])).toEqual([
    ["p-k=1", 0],
    ["p-wide", 1],
  ]);
  expect(JSON.parse(readFileSync(join(variants[0].dir, "run.json"), "utf8")).versions).toEqual({ index: "7" });
});

test("report makes every file again from the stored run, and can group by tag or metadata", async () => {
  const cwd = tempDir({ "cases.jsonl": jsonLines(CASES), "corpus.jsonl": jsonLines(CORPUS) });
  const { dir } = JSON.parse(
    (await runCli(["run", "cases.jsonl", "--corpus", "corpus.jsonl", "--json"], { cwd })).stdout,
  );
  const files = ["summary.json", "summary.csv", "cases.csv", "report.html"].map((name) => join(dir, name));
  const before = files.map((file) => readFileSync(file));
  for (const file of [...files.slice(1), join(cwd, "cases.jsonl")]) rmSync(file);
  await runCli(["report", "latest"], { cwd });
  expect(files.filter((file, index) => !readFileSync(file).equals(before[index]))).toEqual([]);

  const { groups } = JSON.parse((await runCli(["report", dir, "--group-by", "tags,team", "--json"], { cwd })).stdout);
  expect(groups).toMatchObject({ tags: { hr: { cases: 1 }, leave: { cases: 1 } }, team: { north: { cases: 1 } } });
});
