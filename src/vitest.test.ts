import { expect, test } from "vitest";
import { runPipeline } from "../testing/run-pipeline.js";
import "./vitest.js";

const contexts = ["The library opens at nine. It is closed on Mondays."];
const question = "When does the library open?";
const dataset = [
  { id: "good", question, contexts, answer: "The library opens at nine." },
  { id: "bad", question, contexts, answer: "The library opens at nine. Parking costs five dollars an hour." },
];
const CLAIM = /unsupported claim: Parking costs five dollars an hour/;

test("toPass takes a case, a run, or a run and an id, and prints the failing claims", async () => {
  const run = await runPipeline({ dataset, judge: "builtin" });
  expect(run.byId.good).toPass();
  expect(run).toPass("good");
  expect(run).not.toPass("bad");
  expect(() => expect(run.byId.bad).toPass()).toThrow(CLAIM);
  expect(() => expect(run).toPass()).toThrow(/^1 of 2 cases failed.\n\nbad: When does.*hallucinated/s);
  expect(() => expect(run).not.toPass("typo")).toThrow('no case with the id "typo"');
});

test("a score is held to a floor or a ceiling, for a case and for a run", async () => {
  const run = await runPipeline({ dataset, judge: "builtin" });
  expect(run).toScoreAtLeast("faithfulness", 0.75);
  expect(run).toScoreAtMost("hallucination_rate", 0.5);
  expect(run.byId.bad).toScoreAtLeast("faithfulness", 0.5);
  expect(() => expect(run).toScoreAtLeast("faithfulness", 0.76)).toThrow(CLAIM);
  expect(() => expect(run).toScoreAtLeast("passRate", 0.6)).toThrow(CLAIM);
  expect(() => expect(run.byId.bad).toScoreAtMost("hallucination_rate", 0)).toThrow(CLAIM);
  expect(() => expect(run).not.toScoreAtLeast("faithfullness", 0.5)).toThrow('no metric "faithfullness"');
  expect(() => expect(run).toScoreAtLeast("faithfulness", 80)).toThrow("min");
});

test("toPassGate prints the findings and the cases behind them", async () => {
  expect(await runPipeline({ dataset, judge: "builtin", minPassRate: 0.5 })).toPassGate();
  const run = await runPipeline({ dataset, judge: "builtin", minPassRate: 0.9 });
  expect(() => expect(run).toPassGate()).toThrow(/below its floor of 0.9.*unsupported claim/s);
});

test("an errored run satisfies no matcher, negated or not", async () => {
  const system = async (asked) => {
    if (asked === "Down?") throw new Error("index is locked");
    return { contexts, answer: "The library opens at nine." };
  };
  const run = await runPipeline({ dataset: [{ question }, { question: "Down?" }], system, judge: "builtin" });
  for (const assertion of [expect(run), expect(run).not]) {
    expect(() => assertion.toPass()).toThrow("index is locked");
    expect(() => assertion.toPassGate()).toThrow("index is locked");
    expect(() => assertion.toScoreAtLeast("faithfulness", 0.5)).toThrow("1 of 2 cases errored");
  }
});

test("a forgotten await is an error", () => {
  expect(() => expect(Promise.resolve()).not.toPass()).toThrow("await evaluate");
});
