import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, tempDir } from "../../../testing/temp-dir.js";
import { sampleLog } from "./sample-log.js";

const sample = (content, options, name = "log.jsonl") => sampleLog(join(tempDir({ [name]: content }), name), options);
const asked = (category, count, from = 0) =>
  Array.from({ length: count }, (_, index) => ({ question: `What is rule ${from + index}?`, category }));

test("rare categories appear, and a seed repeats its sample", async () => {
  const log = jsonLines([...asked("common", 2000), ...asked("rare", 2, 5000), ...asked("small", 20, 6000)]);
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => sample(log, { size: 30, seed })));
  expect(first.categories.map(({ category, sampled }) => [category, sampled])).toEqual([
    ["common", 23],
    ["small", 5],
    ["rare", 2],
  ]);
  expect(again.cases).toEqual(first.cases);
  expect(other.cases).not.toEqual(first.cases);
});

test("the sample comes from all along the log", async () => {
  const { cases } = await sample(jsonLines(asked("a", 4000)), { size: 200 });
  const early = cases.filter(({ question }) => Number(/\d+/.exec(question)) < 2000).length;
  // Binomial(200, 1/2) has a standard deviation of 7.
  expect(Math.abs(early - 100)).toBeLessThan(21);
});

test("a question asked a thousand ways is taken once, and the others fill its place", async () => {
  const repeats = Array.from({ length: 1000 }, (_, index) => ({
    question: `how do I reset my password${"?".repeat(index)}`,
    category: "login",
  }));
  const { cases, emptyRows } = await sample(jsonLines([...repeats, { question: " " }, ...asked("rules", 50)]), {
    size: 20,
  });
  expect([cases.length, cases.filter(({ category }) => category === "login").length, emptyRows]).toEqual([20, 1, 1]);
});

test("a follow-up keeps the earlier turns of its own conversation, in order of time", async () => {
  const log = [
    "id,session_id,time,question,response",
    "1,a,2024-05-01 10:02,And for managers?,Thirty.",
    "1,b,2024-05-01 10:01,Is parking free?,Yes.",
    "1,a,2024-05-01 10:00,How much leave do I get?,Twenty days.",
  ];
  const { cases } = await sample(log.join("\n"), { size: 3 }, "log.csv");
  expect(cases.map(({ history }) => history)).toEqual([
    [
      { role: "user", content: "How much leave do I get?" },
      { role: "assistant", content: "Twenty days." },
    ],
    undefined,
    undefined,
  ]);
  expect(new Set(cases.map(({ id }) => id)).size).toBe(3);
});
