import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { matchLabels } from "../retrieval/labels/match-labels.js";
import { chooseMetrics } from "./choose-metrics.js";

const CASE = { id: "q", question: "?", category: "normal", answerable: true, reference: "r", relevantIds: ["x"] };

function score(name, inputs, { testCase = {}, ...settings } = {}) {
  const [metric] = chooseMetrics([name], {}, { k: 5, judge: true, ...settings });
  const whole = { ...CASE, ...testCase };
  if (metric.skip?.(whole)) return "not_applicable";
  const given = metric.score(inputs, { testCase: whole });
  return typeof given === "object" ? given.status : Number(given);
}

async function rank(name, ids, relevantIds) {
  const contexts = ids.map((id) => (typeof id === "string" ? { id, text: "" } : { text: "", ...id }));
  const ranking = await matchLabels({ ...CASE, relevantIds }, contexts, { k: 5 });
  return score(name, { ranking, contexts }, { testCase: { relevantIds }, judge: false });
}

const claim = (verdict, onTopic = true) => ({ text: "c", sentence: 0, verdict, onTopic, citations: [] });
const answer = (more) => ({ judge_answer: { stance: "answered", parts: [{ addressed: true }], claims: [], ...more } });
const passages = (flags) => ({
  contexts: flags.map(() => ({ text: "p" })),
  judge_contexts: { passages: flags.map((useful) => ({ useful: Boolean(useful) })), referenceClaims: [] },
});

describe("ranking", () => {
  const [results, grades] = [["n1", "a", "n2", "b"], { a: 1, b: 3, c: 2, n1: 0 }];
  test.each([
    ["hit", 1],
    ["hit@1", 0],
    ["recall", 2 / 3],
    ["recall@2", 1 / 3],
    ["precision", 2 / 5],
    ["mrr", 1 / 2],
    ["mrr@1", 0],
    ["map", (1 / 2 + 2 / 4) / 3],
    ["ndcg", (1 / Math.log2(3) + 3 / Math.log2(5)) / (3 + 2 / Math.log2(3) + 1 / 2)],
    ["context_precision", (1 / 2 + 2 / 4) / 2],
  ])("%s", async (name, expected) => expect(await rank(name, results, grades)).toBeCloseTo(expected, 12));

  test("a second chunk of a document keeps its rank and earns nothing", async () => {
    const chunks = [{ id: "a#1", documentId: "a" }, { id: "a#2", documentId: "a" }, "b"];
    expect(await rank("precision@3", chunks, ["a", "b"])).toBe(2 / 3);
    expect(await rank("map@3", chunks, ["a", "b"])).toBe((1 + 2 / 3) / 2);
  });

  test("retrieving nothing is 0, and having no labels is not applicable", async () => {
    expect(await rank("recall", [], ["a"])).toBe(0);
    expect(await rank("recall", ["a"], { a: 0 })).toBe("not_applicable");
    expect(score("recall", { contexts: undefined })).toBe("not_applicable");
  });

  test("every metric stays within 0 and 1, ignores what lies beyond k, and is 1 for the ideal order", async () => {
    const id = fc.constantFrom(..."abcdefghij");
    const labels = fc.dictionary(id, fc.integer({ min: 1, max: 3 }), { minKeys: 1 });
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(id), labels, fc.integer({ min: 1, max: 10 }), async (ids, graded, k) => {
        for (const name of ["hit", "recall", "precision", "mrr", "map", "ndcg"]) {
          const value = await rank(`${name}@${k}`, ids, graded);
          expect(value >= 0 && value <= 1).toBe(true);
          expect(await rank(`${name}@${k}`, ids.slice(0, k), graded)).toBe(value);
        }
        const ideal = Object.keys(graded).sort((a, b) => graded[b] - graded[a]);
        expect([await rank(`ndcg@${k}`, ideal, graded), await rank("map@10", ideal, graded)]).toEqual([1, 1]);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

describe("context precision", () => {
  test.each([
    [[1, 1], 1, 1],
    [[0, 0, 1], 1 / 3, 1 / 3],
    [[1, 0, 0, 0], 1, 0.25],
    [[0, 0], 0, 0],
    [[], 0, 0],
  ])("%j is exactly %d, and its plain share %d", (flags, ranked, plain) => {
    expect([score("context_precision", passages(flags)), score("useful_context_rate", passages(flags))]).toEqual([
      ranked,
      plain,
    ]);
  });

  test("grounding text has no rank", () => {
    expect(score("context_precision", { ...passages([0, 1]), contexts: [{ text: "p" }] })).toBe(0);
  });

  test("a useless passage changes nothing at the end, and lowers the score at the start", () => {
    fc.assert(
      fc.property(fc.array(fc.boolean()), (rest) => {
        const flags = [...rest, true];
        const value = score("context_precision", passages(flags));
        expect(score("context_precision", passages([...flags, false]))).toBe(value);
        expect(score("context_precision", passages([false, ...flags]))).toBeLessThan(value);
      }),
      { seed: 3 },
    );
  });
});

test("context recall is the share of reference claims that are supported", () => {
  const referenceClaims = [{ supportedBy: [0, 1] }, { supportedBy: [] }, { supportedBy: [] }];
  expect(score("context_recall", { judge_contexts: { referenceClaims } })).toBe(1 / 3);
  expect(score("context_recall", {}, { testCase: { reference: undefined } })).toBe("not_applicable");
});

test("only a supported claim earns faithfulness, and hallucination is its all-or-nothing opposite", () => {
  const claims = ["supported", "supported", "unsupported", "contradicted"].map((verdict) => claim(verdict));
  expect(score("faithfulness", answer({ claims }))).toBe(0.5);
  fc.assert(
    fc.property(fc.shuffledSubarray(claims, { minLength: 1 }), (some) => {
      const inputs = answer({ claims: some });
      expect(score("hallucination_rate", inputs)).toBe(score("faithfulness", inputs) === 1 ? 0 : 1);
    }),
    { seed: 4 },
  );
  expect(score("faithfulness", answer({ claims: [] }))).toBe("not_applicable");
  expect(score("faithfulness", answer({ claims, passagesUnknown: true }))).toBe("not_applicable");
});

test("relevance is parts addressed times claims on topic", () => {
  const parts = [{ addressed: true }, { addressed: false }];
  const claims = [claim("supported"), claim("unsupported"), claim("supported"), claim("supported", false)];
  expect(score("answer_relevance", answer({ parts, claims }))).toBe(0.5 * 0.75);
});

test("correctness counts essential claims, and any contradiction makes it 0", () => {
  const correctness = (...claims) =>
    score("answer_correctness", {
      ...answer(),
      judge_reference: { claims: claims.map(([essential, verdict]) => ({ essential, verdict })) },
    });
  expect(correctness([true, "covered"], [true, "missed"], [false, "missed"])).toBe(0.5);
  expect(correctness([true, "covered"], [false, "contradicted"])).toBe(0);
  expect(correctness([false, "covered"], [false, "missed"])).toBe(0.5);
});

test("asking to clarify is a refusal, except on an ambiguous case", () => {
  const asked = { ...answer({ stance: "asked_to_clarify" }), judge_reference: { claims: [{ verdict: "missed" }] } };
  const scores = (testCase) =>
    ["false_refusal", "answer_relevance", "answer_correctness"].map((name) => score(name, asked, { testCase }));
  expect(scores({})).toEqual([1, 0, 0]);
  expect(scores({ category: "ambiguous" })).toEqual(Array(3).fill("not_applicable"));
  expect(score("oos_refusal", asked, { testCase: { answerable: false } })).toBe(1);
});

test("interception needs no result, or none above minScore", () => {
  const intercepted = (scores, minScore) =>
    score(
      "oos_interception",
      { contexts: scores?.map((value) => ({ score: value })) },
      { minScore, testCase: { answerable: false } },
    );
  expect([intercepted([]), intercepted([0.1]), intercepted([0.3, 0.1], 0.3), intercepted([0.4], 0.3)]).toEqual([
    1, 0, 1, 0,
  ]);
  expect([intercepted([0.1, undefined], 0.3), intercepted(undefined)]).toEqual([0, "not_applicable"]);
  expect(() => intercepted([undefined], 0.3)).toThrow(/no passage has a score/);
});

test("mustContain ignores case, width and reasoning, and takes a number whole", () => {
  const holds = (text, ...mustContain) =>
    score("must_contain", { generate: { answer: text } }, { testCase: { mustContain } });
  expect(holds("年假为 １５ 天，见 HR Portal。", "15天", "hr portal")).toBe(1);
  expect(holds("You get 15 days, or 2.5 weeks.", "5 days", "5 weeks", "2", "15 days")).toBe(0.25);
  expect(holds("<think>15 days</think>Ten days.", "15 days")).toBe(0);
});
