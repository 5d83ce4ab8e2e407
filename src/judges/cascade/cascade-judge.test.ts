import { expect, test } from "vitest";
import { claimsWith, scriptedJudge } from "../../../testing/scripted-judge.js";
import { RunStoppedError } from "../../errors.js";
import { plainCall } from "../../models/call.js";
import { createCascadeJudge } from "./cascade-judge.js";

const asked = (question = "When?") => ({ question, history: [], passages: ["At nine."], sentences: ["At nine."] });
const tier = (name, verdict, confidence?) =>
  scriptedJudge(name, { answer: { claims: claimsWith([verdict]), confidence } });
const ask = (tiers, settings = { audit: 0 }) => createCascadeJudge(tiers, settings).answer(asked(), plainCall());

test("the first tier that is sure settles the question, and no tier above is asked", async () => {
  const top = tier("top", "supported");
  const evidence = await ask([tier("rules", "supported", 0.79), tier("small", "unsupported", 0.8), top]);
  expect(evidence).toMatchObject({ judge: "small", claims: [{ verdict: "unsupported" }] });
  expect(evidence.cascade).toEqual({ asked: ["rules", "small"], topTier: "top" });
  expect(top.calls).toHaveLength(0);
});

test.each([
  ["is unsure", tier("low", "supported", 0.6)],
  ["does not say how sure it is", tier("low", "supported")],
  ["fails", scriptedJudge("low", { answer: new Error("timed out") })],
])("a question moves up when the tier below %s", async (_, low) => {
  expect(await ask([low, tier("top", "contradicted", 0.1)])).toMatchObject({
    judge: "top",
    claims: [{ verdict: "contradicted" }],
    cascade: { asked: ["low", "top"] },
  });
});

test("an unsure verdict does not stand in for a top tier that fails", async () => {
  const top = scriptedJudge("top", { answer: new Error("timed out") });
  await expect(ask([tier("low", "supported", 0.6), top])).rejects.toThrow("timed out");
});

test("an outage below stops the run, rather than sending every question to the top", async () => {
  const low = scriptedJudge("low", { answer: new RunStoppedError("down") });
  await expect(ask([low, tier("top", "supported")])).rejects.toThrow(RunStoppedError);
});

test.each([
  ["contradicted", true],
  ["supported", false],
])("a checked verdict stands, and says whether the top tier's %s agrees with it", async (verdict, auditAgreed) => {
  const evidence = await ask([tier("low", "unsupported", 1), tier("mid", "supported"), tier("top", verdict)], {
    audit: 1,
  });
  expect(evidence).toMatchObject({ judge: "low", claims: [{ verdict: "unsupported" }] });
  expect(evidence.cascade).toEqual({ asked: ["low", "top"], topTier: "top", auditAgreed });
});

test("a check that fails is neither agreement nor disagreement", async () => {
  const top = scriptedJudge("top", { answer: new Error("timed out") });
  const { cascade } = await ask([tier("low", "supported", 1), top], { audit: 1 });
  expect(cascade).toEqual({ asked: ["low", "top"], topTier: "top" });
});

test("about one question in twenty is checked, and the same ones in any order", async () => {
  const questions = Array.from({ length: 2000 }, (_, place) => `Question ${place}?`);
  const sample = async (list) => {
    const judge = createCascadeJudge([tier("low", "supported", 1), tier("top", "supported")]);
    const evidence = await Promise.all(list.map((question) => judge.answer(asked(question), plainCall())));
    return new Set(list.filter((_, place) => evidence[place].cascade.auditAgreed));
  };
  const checked = await sample(questions);
  // Three standard deviations of Binomial(2000, 0.05).
  expect(Math.abs(checked.size - 100)).toBeLessThan(30);
  expect(await sample(questions.toReversed())).toEqual(checked);
});

test("contexts and reference questions climb by themselves", async () => {
  const contexts = (confidence) => ({ passages: [{ useful: true }], referenceClaims: [], confidence });
  const reference = (confidence) => ({ claims: [], grade: "C", confidence });
  const judge = createCascadeJudge(
    [
      scriptedJudge("low", { contexts: contexts(0.9), reference: reference(0.5) }),
      scriptedJudge("top", { contexts: contexts(1), reference: reference(1) }),
    ],
    { audit: 0 },
  );
  const question = { ...asked(), referenceClaims: ["At nine."] };
  expect((await judge.contexts(question, plainCall())).judge).toBe("low");
  expect((await judge.reference(question, plainCall())).judge).toBe("top");
});

test("tiers of one name are told apart, so that the saving is not miscounted", async () => {
  const { judge, cascade } = await ask([tier("qwen", "supported", 1), tier("qwen", "supported")]);
  expect([judge, cascade.topTier]).toEqual(["qwen #1", "qwen #2"]);
});

test("the fingerprint follows the threshold and the order, and the strongest model comes first", () => {
  const [low, top] = ["low", "top"].map((name) => ({ ...tier(name, "supported"), models: [{ name }] }));
  const judges = [
    createCascadeJudge([low, top]),
    createCascadeJudge([top, low]),
    createCascadeJudge([low, top], { minConfidence: 0.9 }),
  ];
  expect(new Set(judges.map(({ fingerprint }) => fingerprint)).size).toBe(3);
  expect(judges[0].models).toEqual([{ name: "top" }, { name: "low" }]);
});
