import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loopbackServer } from "../testing/loopback-server.js";
import { runCli, startCli } from "../testing/run-cli.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const ROW = { question: "When is payday?", contexts: ["Payday is the 25th."], answer: "Payday is the 25th." };

test.each(["en", "zh"])("the %s demo fails at each stage by itself, and writes every file", async (language) => {
  const { status, stdout } = await runCli(["run", `pipelines/handbook-${language}.yaml`, "--json", "--out", tempDir()]);
  const { dir, categories, cases } = JSON.parse(stdout);
  expect([status, Object.keys(categories)]).toEqual([0, ["normal", "ambiguous", "oos", "adversarial"]]);
  expect(readdirSync(dir)).toEqual(
    expect.arrayContaining(["cases.csv", "report.html", "run.json", "summary.csv", "summary.json"]),
  );
  const results = readFileSync(join(dir, "results.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const failed = results.filter(({ diagnosis }) => diagnosis.outcome === "fail");
  expect(results).toHaveLength(cases);
  expect(new Set(failed.map(({ diagnosis }) => diagnosis.stage))).toEqual(
    new Set(["corpus", "retrieval", "generation"]),
  );
});

test.each([
  ["an unknown metric", ["rows.jsonl", "--metrics", "faithfullness"], /"faithfullness" is not a metric/],
  ["a cut-off where none belongs", ["rows.jsonl", "--metrics", "faithfulness@3"], /is not a metric/],
  ["a wrong flag value", ["rows.jsonl", "--k", "0"], /--k/],
  ["a duplicate id", ["twice.jsonl"], /twice\.jsonl, line 2.*id/],
  ["a malformed row", ["broken.jsonl"], /broken\.jsonl, line 2.*question/],
  ["a misspelt setting", ["typo.yaml"], /typo\.yaml.*retreiver/],
  ["a wrong setting", ["wrong.json"], /wrong\.json: k:/],
  ["an unknown threshold", ["threshold.yaml"], /thresholds: "faithful"/],
  ["a missing file", ["nothing.csv"], /nothing\.csv/],
  ["a cycle", ["cycle.mjs"], /cycle: a needs b needs a/],
  ["a pipeline that throws", ["throws.ts"], /throws\.ts could not be loaded: no database/],
])("%s exits 2 before any model call, with no stack trace", async (_, args, message) => {
  let requests = 0;
  const url = await loopbackServer(() => ({ requests: ++requests }));
  const cwd = tempDir({
    "rows.jsonl": jsonLines([ROW]),
    "twice.jsonl": jsonLines([
      { id: "a", ...ROW },
      { id: "a", ...ROW, question: "When?" },
    ]),
    "broken.jsonl": jsonLines([ROW, { ...ROW, question: undefined }]),
    "typo.yaml": "dataset: rows.jsonl\nretreiver: bm25\n",
    "wrong.json": '{ "dataset": "rows.jsonl", "k": "five" }',
    "threshold.yaml": "dataset: rows.jsonl\nthresholds: { faithful: 1 }\n",
    "cycle.mjs":
      'export default { dataset: "rows.jsonl", stages: [{ name: "a", needs: ["b"], run() {} }, { name: "b", needs: ["a"], run() {} }] };',
    "throws.ts": 'throw new Error("no database");',
  });
  const { status, stderr } = await runCli(["run", ...args, "--judge", "openai:m", "--judge-url", url], { cwd });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect({ status, requests }).toEqual({ status: 2, requests: 0 });
});

test("one case that throws is an error, the rest finish, and standard output holds only the summary", async () => {
  const cwd = tempDir({
    "data/cases.jsonl": jsonLines(
      Array.from({ length: 30 }, (_, id) => ({ id, question: `q${id}`, relevantIds: ["d"] })),
    ),
    "pipelines/mine.ts": `import { definePipeline } from "ragtriage";
      setInterval(() => {}, 1000);
      export default definePipeline({ dataset: "../data/cases.jsonl", retriever: async (question: string) => {
        console.log("searching");
        if (question === "q7") throw new Error("index is locked");
        return [{ id: "d", text: "t" }];
      } });`,
  });
  const { status, stdout } = await runCli(["run", "pipelines/mine.ts", "--json"], { cwd });
  const summary = JSON.parse(stdout);
  expect(summary.metrics["recall@5"]).toMatchObject({ mean: 1, scored: 29, errors: 1 });
  expect([status, summary.dir]).toEqual([0, join(cwd, "reports", "mine", summary.runId)]);
  expect(readFileSync(join(summary.dir, "results.jsonl"), "utf8")).toContain("index is locked");
});

test("--min-score gates on the share of cases that pass", async () => {
  const cwd = tempDir({
    "rows.jsonl": jsonLines([
      { id: 1, ...ROW },
      { id: 2, ...ROW, answer: "Payday is the 3rd." },
    ]),
  });
  const statusAt = async (floor) =>
    (await runCli(["run", "rows.jsonl", "--judge", "builtin", "--min-score", floor], { cwd })).status;
  expect([await statusAt("0.5"), await statusAt("0.6")]).toEqual([0, 1]);
});

test("a crash in a pipeline's own code exits 3, and not as a failed gate", async () => {
  const cwd = tempDir({
    "p.mjs": `export default { dataset: [{ question: "q", relevantIds: ["d"] }],
      retriever: () => new Promise(() => setTimeout(() => { throw new Error("lost"); })) };`,
  });
  expect((await runCli(["run", "p.mjs"], { cwd })).status).toBe(3);
});

test("with nobody left to read its errors, the command still ends with its status", async () => {
  const { child, done } = startCli(["run", "nothing.csv"]);
  child.stderr.destroy();
  expect((await done).status).toBe(2);
});

test("a key in the environment never chooses a judge", async () => {
  let requests = 0;
  const env = {
    OPENAI_API_KEY: "sk-not-for-this",
    OPENAI_BASE_URL: await loopbackServer(() => ({ requests: ++requests })),
  };
  const { status, stderr } = await runCli(["run", "rows.jsonl"], {
    cwd: tempDir({ "rows.jsonl": jsonLines([ROW]) }),
    env,
  });
  expect([status, requests, stderr]).toEqual([2, 0, expect.stringContaining("--judge builtin")]);
});

test("graph draws only the stages that the chosen metrics need", async () => {
  const { stdout } = await runCli(["graph", "pipelines/handbook-en.yaml", "--metrics", "context_recall"]);
  const names = Array.from(stdout.matchAll(/\["(.*)"\]/g), ([, name]) => name);
  expect(names).toEqual(["retrieve", "contexts", "judge_contexts", "score:context_recall", "diagnose"]);
  expect((await runCli(["graph"])).stdout).toMatch(/^flowchart LR\n[\s\S]*generate[\s\S]*judge_answer/);
});
