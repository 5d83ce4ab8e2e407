import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { defineMetric, defineStage, evaluate, evaluateVariants, InputError } from "../src/index.js";
import { runPipeline } from "../testing/run-pipeline.js";
import { tempDir } from "../testing/temp-dir.js";

const LEAVE = { id: "leave", text: "Employees get 15 days of annual leave each year." };
const FILLER = Array.from({ length: 7 }, (_, id) => ({ id: `f${id}`, text: `Locker row ${id} is by the stairs.` }));
const dataset = ["a", "b", "c"].map((id) => ({
  id,
  question: `How many days of annual leave do employees get (${id})?`,
  relevantIds: ["leave"],
}));

/** A metric that throws `state.error`, while there is one. */
function flaky(needs) {
  const state = { error: new Error("down") };
  const score = () => (state.error ? Promise.reject(state.error) : 1);
  return { state, metric: defineMetric({ name: "flaky", needs, score }) };
}

test.each(["generate", "system"])("answers outlive a resume that stops, for a metric of %s", async (need) => {
  const { state, metric } = flaky([need]);
  const system = vi.fn((question) => ({ answer: `答：${question}`, contexts: [LEAVE] }));
  const pipeline = { dataset, system, metrics: [metric] };
  const options = { out: tempDir(), resume: true };
  const first = await evaluate(pipeline, options);
  const files = readdirSync(first.dir);
  state.error = new InputError("wrong key");
  for (const _again of [1, 2]) await expect(evaluate(pipeline, options)).rejects.toThrow(/wrong key/);
  state.error = undefined;
  const { dir, byId, summary } = await runPipeline(pipeline, options);
  expect([dir, system.mock.calls.length, summary.erroredCases]).toEqual([first.dir, 3, 0]);
  expect(dataset.map(({ id }) => byId[id].answer)).toEqual(dataset.map(({ question }) => `答：${question}`));
  expect(readdirSync(dir)).toEqual(files);
});

test("with no generator, the passages are kept, and the deeper search still uses the rewritten query", async () => {
  const { state, metric } = flaky(["contexts"]);
  const depths = [];
  const retriever = (question, { k }) => {
    depths.push(k);
    if (state.error && k > 5) throw state.error;
    return (question === "rewritten" ? [...FILLER, LEAVE] : FILLER).slice(0, k);
  };
  const stages = [defineStage({ name: "query", needs: [], run: () => "rewritten" })];
  const pipeline = { dataset, limit: 1, retriever, stages, metrics: ["recall", metric] };
  const options = { out: tempDir(), resume: true };
  await evaluate(pipeline, options);
  state.error = undefined;
  const { summary } = await evaluate(pipeline, options);
  expect([depths, summary.causes]).toEqual([[5, 50, 50], { ranked_too_low: 1 }]);
});

test("a case that is interrupted in a replay is run again", async () => {
  const stop = new AbortController();
  const generator = (_question, contexts) => {
    if (contexts.length > 0 || stop.signal.aborted) return "I could not find that in the documents.";
    stop.abort();
    return new Promise(() => {});
  };
  const pipeline = { dataset, limit: 1, retriever: () => [LEAVE], generator, judge: "builtin", replay: true };
  const options = { out: tempDir(), resume: true };
  await expect(evaluate(pipeline, { ...options, signal: stop.signal })).rejects.toThrow(/0 of 1 cases/);
  const { all } = await runPipeline(pipeline, options);
  expect(all[0].replays?.map(({ outcome }) => outcome)).toEqual(["fail", "fail", "fail"]);
});

test("resuming variants does not run the finished ones again", async () => {
  const depths = [];
  let isDown = true;
  const retriever = (_question, { k }) => {
    depths.push(k);
    return isDown && k === 2 ? Promise.reject(new Error("down")) : [LEAVE];
  };
  const pipeline = { name: "p", dataset, limit: 1, retriever, variants: [{ k: 1 }, { k: 2 }, { k: 3 }] };
  const options = { out: tempDir(), resume: true };
  await evaluateVariants(pipeline, options);
  isDown = false;
  await evaluateVariants(pipeline, options);
  expect(depths).toEqual([1, 2, 3, 2]);
  await evaluateVariants(pipeline, options);
  expect(depths.slice(4)).toEqual([1, 2, 3]);
});
