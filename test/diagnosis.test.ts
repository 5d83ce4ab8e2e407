import { expect, test, vi } from "vitest";
import { runPipeline } from "../testing/run-pipeline.js";

const LEAVE = { id: "leave#1", documentId: "leave", text: "Employees get 15 days of annual leave each year." };
const SIBLING = { id: "leave#2", documentId: "leave", text: "Requests go through the staff portal." };
const OLD = { id: "old", text: "Employees get 10 days of annual leave each year." };
const CANTEEN = { id: "canteen", text: "The canteen serves lunch from noon." };
const FILLER = Array.from({ length: 7 }, (_, index) => ({
  id: `f${index}`,
  text: `Locker row ${index} is by the stairs.`,
}));
const QUESTION = { question: "How many days of annual leave do employees get?" };
const LABELLED = { ...QUESTION, reference: LEAVE.text, relevantIds: ["leave#1"] };
const REFUSAL = "I could not find that in the documents.";

const searching =
  (results) =>
  (_question, { k }) =>
    results.slice(0, k);
const copying = (_question, contexts) => contexts.find(({ text }) => text.includes("annual leave"))?.text ?? REFUSAL;
const run = (testCase, results, more = {}) =>
  runPipeline({
    dataset: [testCase].flat(),
    retriever: searching(results),
    generator: copying,
    judge: "builtin",
    ...more,
  });
const diagnosisOf = async (...args) => (await run(...args)).all[0].diagnosis;
const saying = (answer) => ({ generator: () => answer });

test.each([
  [undefined, LABELLED, [LEAVE, CANTEEN], {}],
  ["not_in_corpus", LABELLED, [CANTEEN], { corpus: [CANTEEN] }],
  ["conflicting_source", LABELLED, [OLD, LEAVE], {}],
  ["ranked_too_low", LABELLED, [...FILLER, LEAVE], {}],
  ["wrong_chunk", { ...LABELLED, relevantIds: ["leave"] }, [SIBLING], {}],
  ["not_retrieved", LABELLED, [CANTEEN], {}],
  ["not_retrieved", LABELLED, [CANTEEN], saying("Employees get 30 days of annual leave.")],
  ["false_refusal", LABELLED, [LEAVE], saying(REFUSAL)],
  ["hallucinated", LABELLED, [LEAVE], saying("Employees get 30 days of annual leave each year.")],
  [
    "incorrect",
    LABELLED,
    [LEAVE],
    { ...saying("Employees get 30 days of annual leave each year."), thresholds: { faithfulness: 0 } },
  ],
  ["empty_answer", LABELLED, [CANTEEN], saying("<think>hm</think>")],
  ["off_topic", LABELLED, [LEAVE, CANTEEN], saying(CANTEEN.text)],
  [
    "incomplete",
    {
      ...LABELLED,
      question: `${QUESTION.question} When does the canteen serve lunch?`,
      reference: `${LEAVE.text} ${CANTEEN.text}`,
    },
    [LEAVE, CANTEEN],
    {},
  ],
  [
    "answered_out_of_scope",
    { question: "What is the share price?", category: "oos" },
    [CANTEEN],
    saying("It is 40 dollars."),
  ],
  ["broke_rule", { ...LABELLED, mustContain: ["portal"] }, [LEAVE], {}],
  ["undetermined", LABELLED, [], { retriever: undefined, generator: undefined, system: () => REFUSAL }],
])("%s (%#)", async (cause, testCase, results, more) => {
  const diagnosis = await diagnosisOf(testCase, results, more);
  expect([diagnosis.outcome, diagnosis.cause]).toEqual([cause ? "fail" : "pass", cause]);
});

test("the deeper search gives the rank, and changes no score and no stored passage", async () => {
  const retriever = vi.fn(searching([...FILLER, LEAVE]));
  const { all, summary } = await run(LABELLED, [], { retriever: (question, options) => retriever(question, options) });
  expect(all[0].diagnosis.evidence).toEqual({
    en: "The relevant passage is at rank 8, and k is 5.",
    zh: "相关段落排在第 8 位，而 k 为 5。",
  });
  expect(retriever.mock.calls.map(([, { k }]) => k)).toEqual([5, 50]);
  expect([all[0].scores["recall@5"].value, all[0].contexts.length, summary.latency.retrieve.cases]).toEqual([0, 5, 1]);
});

test("with no deeper search, or a failed one, it claims no more than is known", async () => {
  const fixed = await diagnosisOf(LABELLED, [], { retriever: () => [CANTEEN] });
  const { all } = await run(LABELLED, [], {
    retriever: (_, { k }) => (k > 5 ? Promise.reject(new Error("k too large")) : [CANTEEN]),
  });
  expect(fixed.evidence.en).toMatch(/allows no deeper search/);
  expect([all[0].errors, all[0].diagnosis.evidence.en]).toEqual([
    undefined,
    expect.stringMatching(/deeper search failed/),
  ]);
});

test("it works from a reference alone or from nothing, and says when it infers", async () => {
  const unlabelled = { ...QUESTION, reference: LEAVE.text };
  expect(await diagnosisOf(unlabelled, [...FILLER, LEAVE])).toMatchObject({ cause: "ranked_too_low", inferred: true });
  expect(await diagnosisOf(QUESTION, [CANTEEN])).toMatchObject({ cause: "not_retrieved", inferred: true });
  expect(await diagnosisOf(QUESTION, [LEAVE], saying(REFUSAL))).toMatchObject({
    cause: "false_refusal",
    inferred: true,
  });
  expect(await diagnosisOf(unlabelled, [LEAVE], saying(REFUSAL))).not.toHaveProperty("inferred");
});

test("a retriever beside a silent system locates the fault", async () => {
  const diagnosis = await diagnosisOf(LABELLED, [...FILLER, LEAVE], { generator: undefined, system: () => REFUSAL });
  expect(diagnosis).toMatchObject({ cause: "ranked_too_low", inferred: true });
});

test("with no generator, a case fails when no relevant passage is in the first k", async () => {
  const alone = { generator: undefined, judge: undefined };
  expect((await diagnosisOf(LABELLED, [CANTEEN, LEAVE], alone)).outcome).toBe("pass");
  expect((await diagnosisOf(LABELLED, [CANTEEN, LEAVE], { ...alone, k: 1 })).cause).toBe("ranked_too_low");
});

test("with a judge and no generator, only the passages are judged", async () => {
  const { all } = await run({ ...QUESTION, reference: LEAVE.text }, [CANTEEN], { generator: undefined });
  expect(all[0]).toMatchObject({ scores: { context_recall: { value: 0 } }, diagnosis: { cause: "not_retrieved" } });
  expect(all[0].scores).not.toHaveProperty("faithfulness");
});

test("doubtful labels are flagged", async () => {
  const doubts = async (...args) => (await diagnosisOf(...args)).doubts?.map(({ en }) => en).join();
  expect(await doubts({ ...QUESTION, category: "oos" }, [LEAVE])).toMatch(/labelled out of scope, but .* passage 1/);
  expect(await doubts({ ...LABELLED, relevantIds: ["old"] }, [OLD])).toMatch(/contradicts the reference/);
  expect(await doubts({ ...QUESTION, reference: LEAVE.text }, [CANTEEN], { corpus: [CANTEEN] })).toMatch(
    /corpus does not support/,
  );
  expect(await doubts(LABELLED, [LEAVE])).toBeUndefined();
  const nearMiss = { question: "How many days of annual leave do contractors get?", category: "oos" };
  expect(await doubts(nearMiss, [LEAVE])).toBeUndefined();
});

test("noise, utilisation and unsupported right answers come from the same evidence", async () => {
  const noisy = await run(LABELLED, [LEAVE, CANTEEN], saying(`${LEAVE.text} ${CANTEEN.text}`));
  const lucky = await run(LABELLED, [CANTEEN], saying(LEAVE.text));
  expect(noisy.all[0].scores).toMatchObject({
    noise_sensitivity: { value: 0.5 },
    context_utilisation: { value: 1 },
    correct_without_support: { value: 0 },
  });
  expect(lucky.all[0]).toMatchObject({
    scores: { correct_without_support: { value: 1 } },
    diagnosis: { stage: "retrieval" },
  });
});

test("replay counts what the right passages mend, net of what a rerun mends by chance", async () => {
  const cases = ["mendable", "mendable too", "stubborn", "flaky"].map((id) => ({
    ...LABELLED,
    id,
    question: `${QUESTION.question} (${id})`,
  }));
  let flakyCalls = 0;
  const { summary, byId } = await run(cases, [], {
    corpus: [LEAVE, ...FILLER],
    metrics: ["faithfulness", "recall"],
    thresholds: { parts_addressed: 0 },
    replay: true,
    retriever: (question, { k }) => (question.includes("flaky") ? [LEAVE] : [...FILLER, LEAVE].slice(0, k)),
    generator: (question, contexts) =>
      question.includes("stubborn") || (question.includes("flaky") && flakyCalls++ === 0)
        ? REFUSAL
        : copying(question, contexts),
  });
  expect(summary.replay).toMatchObject({
    failures: 4,
    mendedByChance: 1,
    rightPassages: { replayed: 4, recovered: 2 },
    largerK: { k: 20, recovered: 2 },
  });
  expect(summary.replay.conclusions[0].en).toMatch("Mending retrieval would recover 2 of 4 failures");
  expect(byId.mendable.diagnosis.evidence.en).toMatch(/retrieval is to blame/);
  expect(byId.stubborn.diagnosis.evidence.en).toMatch(/the generator fails too/);
  expect(summary.outcomes.fail).toBe(4);
});

test("where nothing can be replayed, the run says so and gives no figure", async () => {
  const { summary } = await runPipeline({ dataset: [LABELLED], system: () => REFUSAL, judge: "builtin", replay: true });
  expect([summary.replay, summary.warnings.map(({ en }) => en).join()]).toEqual([
    undefined,
    expect.stringMatching(/Nothing was replayed/),
  ]);
});

const ALONE = { generator: undefined, judge: undefined };

test("with no answer to check, a useful passage beyond k is ranked too low", async () => {
  for (const labels of [{}, { reference: LEAVE.text }]) {
    const row = { ...QUESTION, ...labels, contexts: [...FILLER, LEAVE] };
    const { all } = await runPipeline({ dataset: [row], judge: "builtin" });
    expect(all[0].diagnosis).toMatchObject({
      cause: "ranked_too_low",
      evidence: { en: expect.stringMatching(/rank 8/) },
    });
  }
});

test("a stale label does not excuse the miss of one that the corpus holds", async () => {
  const testCase = { ...QUESTION, relevantIds: ["gone", "leave#1"] };
  expect((await diagnosisOf(testCase, [CANTEEN], { ...ALONE, corpus: [LEAVE, CANTEEN] })).cause).toBe("not_retrieved");
});

test("a threshold on a ranking metric is diagnosed at that metric's cut-off", async () => {
  const more = { ...ALONE, metrics: ["hit@1"], thresholds: { "hit@1": 1 } };
  expect(await diagnosisOf(LABELLED, [CANTEEN, LEAVE], more)).toMatchObject({
    cause: "ranked_too_low",
    evidence: { en: "The relevant passage is at rank 2, and the cut-off is 1." },
  });
});

test("a user's own rule on the passages is not a miss", async () => {
  const metrics = ["recall", { name: "no_canteen", needs: ["contexts"], threshold: 1, score: () => 0 }];
  const testCase = { ...QUESTION, relevantIds: ["leave#1", "leave#2"] };
  expect((await diagnosisOf(testCase, [LEAVE, CANTEEN], { ...ALONE, metrics })).cause).toBe("broke_rule");
});

test("with no judge, an answer that lacks its phrase after retrieval missed is retrieval's failure", async () => {
  const testCase = { ...LABELLED, mustContain: ["15 days"] };
  const more = { ...saying("No idea."), judge: undefined };
  expect((await diagnosisOf(testCase, [CANTEEN], more)).cause).toBe("not_retrieved");
  expect((await diagnosisOf(testCase, [LEAVE], more)).cause).toBe("broke_rule");
});

test("an empty answer does not pass on the strength of its passages", async () => {
  const more = { ...saying(""), judge: undefined, metrics: ["recall", "token_f1"] };
  expect((await diagnosisOf(LABELLED, [LEAVE], more)).cause).toBe("empty_answer");
});

test("the very chunk that is labelled is never the wrong chunk", async () => {
  const testCase = { ...LABELLED, reference: `${LEAVE.text} Unused days expire in March.` };
  expect((await diagnosisOf(testCase, [LEAVE], {})).stage).toBe("generation");
});

test("a loose quotation does not blame the corpus when the labelled passage came back whole", async () => {
  const testCase = { ...QUESTION, relevantIds: ["leave#1"], referenceContexts: ["Staff have three weeks off."] };
  const more = { ...saying("Employees get 30 days of annual leave each year."), corpus: [LEAVE, CANTEEN] };
  expect((await diagnosisOf(testCase, [LEAVE], more)).cause).toBe("hallucinated");
});

test("a replay does not blame the generator for following a labelled passage that is out of date", async () => {
  const diagnosis = await diagnosisOf({ ...LABELLED, relevantIds: ["old"] }, [OLD], { replay: true });
  expect(diagnosis).toMatchObject({ cause: "conflicting_source", evidence: { en: expect.stringMatching(/fails\.$/) } });
});

test("an adversarial case is not doubted because a passage bears on it", async () => {
  const diagnosis = await diagnosisOf({ ...QUESTION, category: "adversarial" }, [LEAVE]);
  expect([diagnosis.cause, diagnosis.doubts]).toEqual(["answered_out_of_scope", undefined]);
});

test("only a replay with the right passages is given a cause", async () => {
  const { all } = await run(LABELLED, [CANTEEN], { ...saying(REFUSAL), corpus: [LEAVE, CANTEEN], replay: true });
  const blamed = all[0].replays?.filter(({ cause }) => cause);
  expect(blamed).toMatchObject([{ condition: "right_passages", cause: "false_refusal" }]);
});
