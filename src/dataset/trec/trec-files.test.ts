import { expect, test } from "vitest";
import { collect } from "../../../testing/read-cases.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { openDataset } from "../open-dataset.js";

const open = (qrels, run) =>
  openDataset(undefined, { baseDir: tempDir({ qrels, run }), qrels: "qrels", trecRun: "run" });

test("a run is ordered by score, then by id downwards in bytes, whatever its ranks say", async () => {
  const run = ["a 1 0.5", "b#1 2 0.5", "B 3 0.5", "z 4 1e-3", "top 5 2", "𠀀 6 0.5", "ｚ 7 0.5"].map(
    (line) => `1 Q0 ${line} tag`,
  );
  const [item] = await collect((await open("# comment\n1 0 b#1 2\n1 0 a 0\n1 0 z -1\n", run.join("\n"))).cases());
  expect(item.contexts.map(({ id }) => id)).toEqual(["top", "𠀀", "ｚ", "b#1", "a", "B", "z"]);
  expect(item.contexts[0]).toEqual({ id: "top", text: "", score: 2 });
  expect(item.relevantIds).toEqual({ "b#1": 2 });
});

test("a judged query that the run lacks retrieved nothing, and an unjudged one is left out", async () => {
  const dataset = await open("1 0 a 1\n2 0 b 1\n", "1 Q0 a 1 1 t\n3 Q0 a 1 1 t\n");
  expect(await collect(dataset.cases())).toMatchObject([{ id: "1" }, { id: "2", contexts: [] }]);
  expect(dataset.notices).toHaveLength(1);
});

test.each([
  "query-id\tcorpus-id\tscore\nq1\tdoc one\t1\n",
  'Judged in May\n"score","by","corpus-id","query-id"\n"1.0","x","doc one","q1"\n',
  "q1\tdoc one\t1\n",
])("BEIR's qrels label its queries: %j", async (qrels) => {
  const baseDir = tempDir({
    "queries.jsonl": '{"_id":"q1","text":"Why?"}',
    "test.tsv": qrels,
  });
  const dataset = await openDataset("queries.jsonl", { baseDir, qrels: "test.tsv" });
  expect(await collect(dataset.cases())).toMatchObject([{ question: "Why?", relevantIds: { "doc one": 1 } }]);
});

test.each([
  ["1 0 a 1\n1 0 a 0", "1 Q0 a 1 1 t", "qrels, line 2: query 1 judges a twice"],
  ["1 0 a 1", "1 Q0 a 1 1 t\n1 Q0 a 2 0 t", "returns a twice"],
  ["1 0 a high", "1 Q0 a 1 1 t", "qrels, line 1: expected"],
  ["1 0 a 1", "1 0 a 1", "run, line 1: expected"],
  ["1 Q0 a 1 1 t", "1 0 a 1", "qrels, line 1: expected"],
  ["1 0 a 1", "q1 Q0 a 1 1 t", 'none of its query ids, such as "q1"'],
])("refuses qrels %j with run %j", async (qrels, run, message) => {
  await expect(open(qrels, run)).rejects.toThrow(message);
});
