import { expect, test, vi } from "vitest";
import { defineStage, evaluate, rescore } from "../src/index.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { tempDir } from "../testing/temp-dir.js";

const LEAVE = { id: "leave", text: "Employees get 15 days of annual leave each year." };
const FILLER = Array.from({ length: 7 }, (_, id) => ({ id: `f${id}`, text: `Locker row ${id} is by the stairs.` }));
const dataset = [{ question: "How many days of annual leave do employees get?", relevantIds: ["leave"] }];
const stage = (name, run, needs = []) => defineStage({ name, needs, run });

test.each([{}, { corpus: [LEAVE, ...FILLER] }])(
  "a retrieve stage is the retriever: cut to k and timed",
  async (more) => {
    const stages = [stage("retrieve", () => FILLER)];
    const { all, summary } = await runPipeline({ dataset, stages, judge: "builtin", ...more });
    expect([all[0].contexts?.length, all[0].answer, Object.keys(summary.latency)]).toEqual([
      5,
      undefined,
      ["retrieve", "judge_contexts"],
    ]);
    expect(all[0].diagnosis.evidence?.en).toMatch(/allows no deeper search/);
  },
);

test("a generate stage gets k passages, and the row's answer never stands in for its own", async () => {
  const stages = [stage("generate", () => Promise.reject(new Error("down")), ["contexts"])];
  const rows = [{ ...dataset[0], contexts: FILLER, answer: "Recorded." }];
  const { all } = await runPipeline({ dataset: rows, stages, judge: "builtin" });
  expect([all[0].contexts?.length, all[0].answer]).toEqual([5, undefined]);
});

test("a run is scored again with its own pipeline, and none of the system's stages runs", async () => {
  const query = vi.fn(() => "leave");
  const rerank = vi.fn(({ retrieve }) => retrieve.toReversed());
  const pipeline = {
    dataset,
    retriever: () => [FILLER[0], LEAVE],
    generator: () => LEAVE.text,
    stages: [{ ...stage("query", query), keep: true }, stage("rerank", rerank, ["retrieve"])],
    judge: "builtin",
  };
  const out = tempDir();
  const first = await evaluate(pipeline, { out });
  const second = await rescore("latest", { out, pipeline });
  expect(second.summary.metrics).toEqual(first.summary.metrics);
  expect([query.mock.calls.length, rerank.mock.calls.length]).toEqual([1, 1]);
});

test("an output that cannot be stored is that case's error", async () => {
  const stages = [{ ...stage("count", () => 1n), keep: true }];
  const { all } = await runPipeline({ dataset, retriever: () => [LEAVE], stages });
  expect(all[0].errors?.count).toMatch(/cannot be stored/);
});
