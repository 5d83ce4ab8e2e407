import { expect, test } from "vitest";
import { defineStage, evaluate, rescore } from "../src/index.js";
import { tempDir } from "../testing/temp-dir.js";

const LEAVE = { id: "leave", text: "Employees get 15 days of annual leave each year." };
const CANTEEN = { id: "canteen", text: "The canteen serves lunch from noon." };
const dataset = [{ question: "How many days of annual leave do employees get?", relevantIds: ["leave"] }];
const down = () => Promise.reject(new Error("down"));
const query = defineStage({ name: "query", needs: [defineStage({ name: "hyde", needs: [], run: down })], run: String });

test.each([
  ["the retriever", { retriever: down }],
  ["the generator", { retriever: () => [LEAVE], generator: down }],
  ["a stage before the retriever", { retriever: () => [LEAVE], stages: [query] }],
])("where %s failed, scoring again and again gives the same counts", async (_, system) => {
  const out = tempDir();
  const metrics = ["recall", "context_precision", ...(system.generator ? ["faithfulness"] : [])];
  const isSound = (question) => question === "Lunch?";
  const sound = {
    retriever: (question, ...rest) => (isSound(question) ? [CANTEEN] : system.retriever(question, ...rest)),
    generator: system.generator && ((question) => (isSound(question) ? CANTEEN.text : down())),
    stages: system.stages?.map((stage) => ({
      ...stage,
      shortcut: ({ testCase: { question } }) => (isSound(question) ? question : undefined),
    })),
  };
  const cases = [...dataset, { question: "Lunch?", relevantIds: ["canteen"] }];
  const first = await evaluate({ dataset: cases, ...sound, judge: "builtin", metrics }, { out });
  for (const _again of [1, 2]) {
    const { summary } = await rescore("latest", { out, overrides: { judge: "builtin" } });
    expect([summary.erroredCases, summary.metrics]).toEqual([1, first.summary.metrics]);
  }
});

test.each([
  ["a retriever", { retriever: () => [LEAVE] }],
  ["a system", { system: () => ({ answer: "", contexts: [LEAVE] }) }],
])("results that %s was never asked for are not scored, even by way of another rescore", async (_, system) => {
  const out = tempDir();
  await evaluate({ dataset, ...system }, { out });
  await rescore("latest", { out });
  await expect(rescore("latest", { out, overrides: { k: 10 } })).rejects.toThrow(/cannot be scored on 10/);
});

test("recorded rows can be scored at any cut-off", async () => {
  const out = tempDir();
  await evaluate({ dataset: [{ ...dataset[0], contexts: [LEAVE] }], corpus: [LEAVE] }, { out });
  expect((await rescore("latest", { out, overrides: { k: 10 } })).summary.metrics["recall@10"]?.mean).toBe(1);
});

test("labels are matched for the first time only with the run's corpus, so that a stale one is no miss", async () => {
  const out = tempDir();
  const pipeline = { dataset, corpus: [CANTEEN], retriever: () => [CANTEEN], judge: "builtin" };
  await evaluate({ ...pipeline, metrics: ["context_precision"] }, { out });
  const overrides = { metrics: ["recall"] };
  await expect(rescore("latest", { out, overrides })).rejects.toThrow(/corpus/);
  const { summary } = await rescore("latest", { out, overrides, pipeline });
  expect(summary.causes).toEqual({ not_in_corpus: 1 });
});
