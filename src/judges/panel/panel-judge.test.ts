import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsWith, scriptedJudge } from "../../../testing/scripted-judge.js";
import { RunStoppedError } from "../../errors.js";
import { plainCall } from "../../models/call.js";
import { createPanelJudge } from "./panel-judge.js";

const [S, U, C] = ["supported", "unsupported", "contradicted"];
const QUESTION = {
  question: "When?",
  history: [],
  passages: ["a", "b"],
  sentences: ["One.", "Two."],
  referenceClaims: ["x"],
};
const panelOf = (kind, scripts, settings?) =>
  createPanelJudge(
    scripts.map((script, place) => scriptedJudge(`j${place}`, { [kind]: script })),
    settings,
  )[kind](QUESTION, plainCall());
const says = (...bySentence) => ({ claims: claimsWith(...bySentence) });
const verdicts = ({ claims }) => claims.map(({ verdict }) => verdict);

test("members vote by sentence, however many claims each finds in it", async () => {
  const evidence = await panelOf("answer", [says([S, S, S], [S]), says([S, U], [U]), says([S], [S, C])]);
  expect(evidence.claims.filter(({ sentence }) => sentence === 0).every(({ verdict }) => verdict === S)).toBe(true);
  expect(evidence.claims.filter(({ sentence }) => sentence === 1)).toMatchObject([{ verdict: U, confidence: 2 / 3 }]);
  expect(evidence.confidence).toBe(2 / 3);
});

test("a sentence is supported exactly when more than half of the members say so", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(S, S, U, C), { minLength: 2, maxLength: 7 }), async (votes) => {
      const ayes = votes.filter((vote) => vote === S).length;
      for (const vote of ["majority", "median"]) {
        const evidence = await panelOf(
          "answer",
          votes.map((one) => says([one])),
          { vote },
        );
        expect(evidence.claims[0].verdict === S).toBe(ayes > votes.length / 2);
        expect(evidence.disagreement).toBe(Math.min(ayes, votes.length - ayes) / votes.length);
      }
    }),
    { seed: 1 },
  );
});

test("a sentence holds no claim only when most members find none", async () => {
  expect(verdicts(await panelOf("answer", [says([]), says([]), says([U])]))).toEqual([]);
  expect(verdicts(await panelOf("answer", [says([]), says([U])]))).toEqual([U]);
});

test("a refusal needs a majority, and on a tie the claims are checked", async () => {
  const refused = { stance: "refused" };
  expect(await panelOf("answer", [refused, says([U]), { stance: "asked_to_clarify" }])).toMatchObject({
    stance: "refused",
    claims: [],
  });
  expect(await panelOf("answer", [refused, says([U])])).toMatchObject({
    stance: "answered",
    claims: [{ verdict: U }],
    confidence: 0.5,
  });
});

test("the median keeps one member's evidence whole, where the majority mixes them", async () => {
  const votes = [says([S], [U]), says([U], [S]), says([S], [S])];
  expect(verdicts(await panelOf("answer", votes))).toEqual([S, S]);
  expect(verdicts(await panelOf("answer", votes, { vote: "median" })).toSorted()).toEqual([S, U]);
});

test("an error is no vote, and the evidence says that one is missing", async () => {
  expect(await panelOf("answer", [says([S]), new Error("timed out"), says([S])])).toMatchObject({
    judge: "panel(j0, j1, j2), 2 of 3 voted",
    claims: [{ verdict: S }],
    disagreement: 0,
  });
});

test("half of a panel decides nothing, and an outage stops the run", async () => {
  await expect(panelOf("answer", [says([S]), new Error("timed out")])).rejects.toThrow("(1 of 2 voted): timed out");
  await expect(panelOf("answer", [says([S]), says([S]), new RunStoppedError("down")])).rejects.toThrow(RunStoppedError);
});

test("every seat of one judge is a separate request, in a panel of panels too", async () => {
  const member = scriptedJudge("one", { answer: says([S]) });
  await createPanelJudge([createPanelJudge([member, member])], { repeats: 3 }).answer(QUESTION, plainCall());
  expect(member.calls.map(({ repeat = 0 }) => repeat).toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
});

test("passages and reference claims go by majority, though members cite different passages", async () => {
  const found = (useful, supportedBy, contradictedBy = []) => ({
    passages: useful.map((one) => ({ useful: one })),
    referenceClaims: [{ text: "x", supportedBy, contradictedBy }],
  });
  const votes = [found([true, false], [0]), found([true, true], [1]), found([false, false], [], [1])];
  expect(await panelOf("contexts", votes)).toMatchObject(found([true, false], [0, 1]));
  expect(await panelOf("contexts", votes.slice(1))).toMatchObject(found([false, false], []));
});

test("a reference claim is covered only by a majority, and the grade fits the outcome", async () => {
  const found = (verdict, grade, essential = true) => ({ claims: [{ text: "x", essential, verdict }], grade });
  const [covered, missed, contradicted] = [found("covered", "C"), found("missed", "A"), found("contradicted", "D")];
  expect(await panelOf("reference", [contradicted, covered, covered])).toMatchObject(covered);
  expect(await panelOf("reference", [covered, contradicted, missed])).toMatchObject(missed);
  expect(await panelOf("reference", [found("covered", "C", false), missed])).toMatchObject(missed);
});
