import { readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, startCli } from "../testing/run-cli.js";
import { jsonLines, tempDir } from "../testing/temp-dir.js";

const corpus = jsonLines([
  { id: "leave", text: "Employees get twenty days of annual leave." },
  { id: "parking", text: "Parking costs forty euros a month." },
  { id: "pets", text: "Dogs are welcome on Fridays." },
]);

async function json(args, cwd) {
  const { stdout, stderr, status } = await runCli([...args, "--json"], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("convert prints cases that read back the same, and says how it read the columns", async () => {
  const cwd = tempDir({ "a.csv": "Frage;标准答案;team\nWhy?;Because.;HR\n" });
  const converted = await runCli(["dataset", "convert", "a.csv", "--column", "question=Frage"], { cwd });
  expect(converted.stderr).toContain("Frage → question, 标准答案 → reference");
  expect(JSON.parse(converted.stdout)).toMatchObject({
    question: "Why?",
    reference: "Because.",
    metadata: { team: "HR" },
  });
  writeFileSync(join(cwd, "a.jsonl"), converted.stdout);
  expect((await runCli(["dataset", "convert", "a.jsonl"], { cwd })).stdout).toBe(converted.stdout);
});

test("check counts categories, and finds duplicates and labels that the corpus lacks", async () => {
  const cwd = tempDir({
    "corpus.jsonl": corpus,
    "a.csv": "id,question,category,relevantIds\n1,Any leave?,,leave;gone\n2,any  leave,,\n3,Weather?,oos,\n",
  });
  const args = ["dataset", "check", "a.csv", "--corpus", "corpus.jsonl"];
  expect(await json(args, cwd)).toMatchObject({
    categories: [
      { category: "normal", cases: 2, withRelevanceLabels: 1 },
      { category: "oos", cases: 1, outOfScope: 1 },
    ],
    duplicates: [{ ids: ["1", "2"] }],
    missingLabels: [{ id: "1", label: "gone" }],
  });
  expect((await runCli(args, { cwd })).stdout).toContain("Labels that the corpus lacks: 1\n  1  gone");
});

test("a failure is added, the next run includes it, and the comparison pairs the rest", async () => {
  const cwd = tempDir({
    "corpus.jsonl": corpus,
    "set.csv": "question,relevantIds\nHow much annual leave?,leave\nWhat does parking cost?,parking\n",
    "live.jsonl": jsonLines([
      { id: "t1", question: "May I bring my puppy?", relevantIds: ["pets"], contexts: [{ id: "leave", text: "x" }] },
      { id: "t2", question: "Are dogs welcome?", relevantIds: ["pets"], contexts: [{ id: "pets", text: "x" }] },
    ]),
  });
  const runSet = ["run", "set.csv", "--corpus", "corpus.jsonl", "--metrics", "recall"];
  const before = await json(runSet, cwd);
  const live = await json(["run", "live.jsonl"], cwd);
  expect((await runCli(["dataset", "add", "set.csv", "--from", live.runId], { cwd })).stdout).toMatch(
    /^Added \S+ to set.csv: May I bring my puppy\?\n$/,
  );
  expect(readFileSync(join(cwd, "set.csv"), "utf8")).toContain(`run ${live.runId} of live, case t1: not_retrieved`);
  const after = await json(runSet, cwd);
  expect([before.cases, after.cases, after.causes]).toEqual([2, 3, { not_retrieved: 1 }]);
  expect((await json(["compare", before.runId, after.runId], cwd)).comparisons).toMatchObject([
    { paired: 2, dataset: { added: [expect.any(String)], removed: [], edited: [] } },
  ]);
});

test("audit tells steady cases from flipping ones, and forgets a case's past when its label changes", async () => {
  const cwd = tempDir({ "corpus.jsonl": corpus });
  const row = (id, found, label = "leave") => ({
    id,
    question: id,
    relevantIds: [label],
    contexts: [{ id: found ? label : "pets" }],
  });
  for (const night of [0, 1, 2]) {
    const rows = [
      row("easy", true),
      row("hard", false),
      row("flaky", night !== 1),
      row("fixed", night > 0),
      row("stale", false, "gone"),
    ];
    writeFileSync(join(cwd, "set.jsonl"), jsonLines([...rows, row("edited", true, night < 2 ? "leave" : "parking")]));
    await json(["run", "set.jsonl", "--corpus", "corpus.jsonl"], cwd);
  }
  const args = ["dataset", "audit", "set.jsonl", "--corpus", "corpus.jsonl"];
  const audit = await json(args, cwd);
  expect(audit).toMatchObject({
    alwaysPass: [{ id: "easy" }],
    flipping: [{ id: "flaky", outcomes: "PFP" }],
    doubtful: [{ id: "stale" }],
    thinCategories: [
      { category: "normal", cases: 6 },
      { category: "oos", cases: 0 },
    ],
    untouchedDocuments: ["pets"],
  });
  expect(audit.alwaysFail[0].id).toBe("hard");
  expect((await runCli(args, { cwd })).stdout).toContain("flaky  PFP");
});

test("killing add at each of its changes to the folder leaves the file whole, and the next add works", async () => {
  const rows = Array.from({ length: 300 }, (_, index) => ({ question: `q${index}`, note: "x".repeat(5000) }));
  const cwd = tempDir({ "set.jsonl": jsonLines(rows) });
  const read = () => readFileSync(join(cwd, "set.jsonl"), "utf8");
  let kills = 0;
  for (const moment of [1, 2, 4, 6, 9]) {
    const before = read();
    const { child, done } = startCli(["dataset", "add", "set.jsonl", "--question", `new ${moment}`], { cwd });
    let changes = 0;
    const watcher = watch(cwd, () => ++changes === moment && child.kill("SIGKILL"));
    if ((await done).status === null) kills++;
    watcher.close();
    expect(read().startsWith(before)).toBe(true);
    expect(read().slice(before.length)).toMatch(/^(\{"question":"new \d".*\}\n)?$/);
  }
  expect(kills).toBeGreaterThan(0);
  expect((await runCli(["dataset", "add", "set.jsonl", "--question", "last"], { cwd })).status).toBe(0);
  expect(read()).toContain('"last"');
}, 120_000);
