import { expect, test } from "vitest";
import { plainCall } from "../../models/call.js";
import { createBuiltinJudge } from "../builtin/create-builtin-judge.js";
import { createLocalJudge } from "./local-judge.js";

const ENTAILS = { entails: 0.9999, contradicts: 0 };
const NEUTRAL = { entails: 0.001, contradicts: 0.001 };
const CONTRADICTS = { entails: 0.001, contradicts: 0.995 };
const POLICY = "The warehouse ships orders on weekdays. Customers pay the postage for returned goods.";
const PARAPHRASE = "Buyers cover the mailing cost of returned goods.";
const ASKED = { question: "Who pays for returns?", history: [] };

function judgeThatReads(reading) {
  const pairs = [];
  const infer = async (premise, claim) => {
    pairs.push([premise, claim]);
    return typeof reading === "function" ? reading(premise, claim) : reading;
  };
  return {
    pairs,
    judge: createLocalJudge("local", { name: "stub", fingerprint: "stub", infer, close: async () => {} }),
  };
}

const answer = (judge, sentence, passages = [POLICY]) =>
  judge.answer({ ...ASKED, passages, sentences: [sentence] }, plainCall());

test.each(["Customers pay the postage for returned goods.", "Customers.", "I could not find that in the documents."])(
  "the rules alone judge %j",
  async (sentence) => {
    const { judge, pairs } = judgeThatReads(CONTRADICTS);
    expect(await answer(judge, sentence)).toEqual({
      ...(await answer(createBuiltinJudge(), sentence)),
      judge: "local",
    });
    expect(pairs).toEqual([]);
  },
);

test("with no passages nothing is supported, whatever the model would say", async () => {
  expect((await answer(judgeThatReads(ENTAILS).judge, PARAPHRASE, [])).claims).toMatchObject([
    { verdict: "unsupported" },
  ]);
});

test("the model's reading decides a paraphrase", async () => {
  expect((await answer(judgeThatReads(NEUTRAL).judge, PARAPHRASE)).claims).toMatchObject([
    { verdict: "unsupported", citations: [] },
  ]);
  const [claim] = (await answer(judgeThatReads(ENTAILS).judge, PARAPHRASE)).claims;
  expect(claim).toMatchObject({
    verdict: "supported",
    citations: [{ passage: 0, quote: "Customers pay the postage for returned goods." }],
  });
  expect(claim.reason).toBeUndefined();
});

test("a near copy is overturned by a sure contradiction, and by nothing less", async () => {
  const passages = ["Under the new contract the landlord pays the tenant for all repairs to the building."];
  const swapped = "Under the new contract the tenant pays the landlord for all repairs to the building.";
  const verdictWith = async (reading) =>
    (await answer(judgeThatReads(reading).judge, swapped, passages)).claims[0].verdict;
  expect(await verdictWith(CONTRADICTS)).toBe("contradicted");
  expect(await verdictWith({ entails: 0.3, contradicts: 0.6 })).toBe("supported");
});

test("a claim in the other language is looked for in every window, and the verdict is unsure", async () => {
  const passages = [`${"The weather stayed mild all week. ".repeat(60)}${POLICY}`];
  const { judge } = judgeThatReads((premise) => (premise.includes("postage") ? ENTAILS : NEUTRAL));
  const evidence = await answer(judge, "退货的邮费由顾客承担。", passages);
  expect(evidence.claims).toMatchObject([{ verdict: "supported" }]);
  expect(evidence.confidence).toBeLessThan(0.8);
  expect((await answer(judgeThatReads(NEUTRAL).judge, "退货的邮费由顾客承担。", passages)).claims).toMatchObject([
    { verdict: "unsupported" },
  ]);
});

test("a passage that states the reference in other words is useful", async () => {
  const question = {
    ...ASKED,
    referenceClaims: ["Buyers cover mailing costs."],
    passages: ["Gift cards never expire.", POLICY],
  };
  const { judge } = judgeThatReads((premise) => (premise.includes("Gift") ? NEUTRAL : ENTAILS));
  expect(await judge.contexts(question, plainCall())).toMatchObject({
    passages: [{ useful: false }, { useful: true }],
    referenceClaims: [{ supportedBy: [1] }],
  });
});

test("an answer that states the reference in other words covers it", async () => {
  const question = {
    ...ASKED,
    referenceClaims: ["Buyers cover mailing costs."],
    sentences: ["Customers pay the postage."],
  };
  const compare = (reading) => judgeThatReads(reading).judge.reference(question, plainCall());
  expect(await compare(NEUTRAL)).toMatchObject({ claims: [{ verdict: "missed" }], grade: "A" });
  expect(await compare(ENTAILS)).toMatchObject({ claims: [{ verdict: "covered" }], grade: "C" });
});

test("an answer that declines does not cover the reference that it repeats", async () => {
  const sentences = ["I could not find whether buyers cover mailing costs."];
  const question = { ...ASKED, referenceClaims: ["Buyers cover the costs of mailing."], sentences };
  const { claims } = await judgeThatReads(ENTAILS).judge.reference(question, plainCall());
  expect(claims).toMatchObject([{ verdict: "missed" }]);
});
