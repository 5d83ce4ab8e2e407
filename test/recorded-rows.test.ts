import { expect, onTestFinished, test } from "vitest";
import { defineMetric, notApplicable } from "../src/index.js";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { runPipeline, valuesOf } from "../testing/run-pipeline.js";

const HOURS = { question: "When does the library open?", contexts: ["The library opens at 9 am on weekdays."] };
const SOUND = { ...HOURS, answer: "The library opens at 9 am on weekdays.", reference: "At 9 am on weekdays." };
const builtin = (dataset, more = {}) => runPipeline({ dataset, judge: "builtin", ...more });

test.each(["That isn't covered in the manual.", "资料里没有相关内容。"])(
  "%s is a false refusal or a right one",
  async (answer) => {
    const { byId, summary } = await builtin([
      { id: "in", ...HOURS, answer },
      { id: "out", ...HOURS, answer, category: "oos" },
    ]);
    expect(valuesOf(byId.in)).toMatchObject({ faithfulness: "not_applicable", false_refusal: 1, answer_relevance: 0 });
    expect(valuesOf(byId.out)).toMatchObject({ faithfulness: "not_applicable", oos_refusal: 1 });
    expect([byId.in.diagnosis.cause, byId.out.diagnosis.outcome]).toEqual(["false_refusal", "pass"]);
    expect(summary.metrics.faithfulness).toEqual({
      mean: null,
      low: null,
      high: null,
      scored: 0,
      notApplicable: 2,
      errors: 0,
    });
  },
);

test("a claim that the passages do not mention costs faithfulness", async () => {
  const { all } = await builtin([{ ...HOURS, answer: `${SOUND.answer} Parking is free.` }]);
  expect(valuesOf(all[0])).toMatchObject({ faithfulness: 0.5, hallucination_rate: 1 });
  expect(all[0].diagnosis).toMatchObject({ stage: "generation", cause: "hallucinated", inferred: true });
});

test("Chinese sentences are claims, whatever ends them", async () => {
  const { all } = await builtin([
    { question: "图书馆哪天闭馆？", contexts: ["图书馆周一闭馆。"], answer: "图书馆周一闭馆。借期为二十一天！" },
  ]);
  expect(all[0].evidence.answer.claims.map(({ verdict }) => verdict)).toEqual(["supported", "unsupported"]);
});

test("reasoning and citation marks are not claims, and the answer is stored as it came", async () => {
  const answer = "<think>Maybe it opens at 11?</think>The library opens at 9 am on weekdays [1].";
  const { all } = await builtin([{ ...HOURS, answer }]);
  expect([all[0].scores.faithfulness.value, all[0].answer]).toEqual([1, answer]);
});

test("an empty answer fails, and is no refusal", async () => {
  const { all } = await builtin([{ ...HOURS, answer: " ", category: "oos" }]);
  expect([all[0].scores.oos_refusal.value, all[0].diagnosis.cause]).toEqual([0, "empty_answer"]);
});

test("recorded rows are judged on all their passages and their grounding, whatever k is", async () => {
  const row = {
    ...SOUND,
    contexts: ["Dogs are not allowed.", ...HOURS.contexts],
    grounding: ["Your card expires in March."],
  };
  const { all } = await builtin([{ ...row, answer: `${SOUND.answer} Your card expires in March.` }], { k: 1 });
  expect(valuesOf(all[0])).toMatchObject({ faithfulness: 1, context_precision: 0.5, context_recall: 1 });
});

test("a system with no passages field has not retrieved nothing", async () => {
  const dataset = [{ question: HOURS.question, reference: SOUND.reference, relevantIds: ["hours"] }];
  const silent = await builtin(dataset, { system: () => "The library opens at 11 am on weekdays." });
  const empty = await builtin(dataset, {
    system: () => ({ answer: "The library opens at 11 am on weekdays.", contexts: [] }),
  });
  const passageScores = (value) => ({ "recall@5": value, context_recall: value, faithfulness: value });
  expect(valuesOf(silent.all[0])).toMatchObject(passageScores("not_applicable"));
  expect(valuesOf(empty.all[0])).toMatchObject(passageScores(0));
  expect([silent.all[0].diagnosis.cause, empty.all[0].diagnosis.cause]).toEqual(["undetermined", "not_retrieved"]);
});

test("the four Ragas metrics take two requests a case, and neither sees what it should not", async () => {
  const mock = await startMockJudge();
  onTestFinished(mock.close);
  const row = {
    question: "押金是多少？",
    contexts: ["押金五十元"],
    answer: "需要押金五十元整。",
    reference: "押金为五十元人民币。",
    note: "private",
  };
  const metrics = ["faithfulness", "answer_relevance", "context_precision", "context_recall"];
  const { summary } = await runPipeline({ dataset: [row], judge: "openai:m", judgeUrl: mock.url, metrics });
  const prompts = mock.requests.map(({ body }) => JSON.stringify(body.messages));
  const seen = prompts.map((prompt) =>
    [row.contexts[0], row.answer, row.reference, row.note].map((text) => prompt.includes(text)),
  );
  expect(seen.sort()).toEqual([
    [true, false, true, false],
    [true, true, false, false],
  ]);
  expect(Object.values(summary.metrics).map(({ scored }) => scored)).toEqual([1, 1, 1, 1]);
});

const given = (values) => ({
  dataset: values.map((_, index) => ({ id: index, ...SOUND })),
  metrics: [
    defineMetric({ name: "mine", needs: [], threshold: 0.5, score: (_, { testCase }) => values[testCase.id]() }),
  ],
});
const broken = () => {
  throw new Error("500 from the judge");
};

test("errors are counted beside the mean, and too many leave the run inconclusive", async () => {
  const { summary } = await runPipeline(given([() => 1, () => 1, broken, broken]));
  expect(summary.metrics.mine).toMatchObject({ mean: 1, scored: 2, errors: 2 });
  expect(summary.outcomes).toEqual({ pass: 2, fail: 0, unscored: 2 });
  expect(summary.gate.status).toBe("inconclusive");
});

test("a score that does not apply leaves the mean, and one outside 0 to 1 is an error", async () => {
  const { summary } = await runPipeline(
    given([() => 0.6, () => notApplicable("none"), () => 0.8, () => 1.4, () => Number.NaN]),
  );
  expect(summary.metrics.mine).toMatchObject({ mean: 0.7, scored: 2, notApplicable: 1, errors: 2 });
});

test("each category has its own means and Wilson interval, whatever it is called", async () => {
  const row = (id, category, found) => ({
    id,
    category,
    question: "?",
    relevantIds: ["a"],
    contexts: [{ id: found, text: "t" }],
  });
  const { summary } = await runPipeline({
    dataset: [row(1, "年假", "a"), row(2, "__proto__", "b"), row(3, "年假", "b")],
  });
  const recall = Object.entries(summary.categories).map(([name, { metrics }]) => [name, metrics["recall@5"].mean]);
  expect(recall).toEqual([
    ["__proto__", 0],
    ["年假", 0.5],
  ]);
  // SciPy: binomtest(1, 2).proportion_ci(method="wilson")
  expect(summary.categories.年假.metrics["hit@5"].low).toBeCloseTo(0.094531, 5);
  expect(summary.warnings.map(({ en }) => en).join()).toMatch(/fewer than 50 cases.*No judge is named/);
});
