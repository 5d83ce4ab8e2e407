import { expect, test } from "vitest";
import { createBuiltinJudge } from "../../../judges/builtin/create-builtin-judge.js";
import { plainCall } from "../../../models/call.js";
import { CorpusLookup } from "../../../retrieval/labels/corpus-lookup.js";
import { checkCandidate } from "./check-candidate.js";
import { usedQuotations } from "./check-wording.js";

const chunk = (id, text) => ({ id, documentId: id, text });
const leave = chunk("leave", "Employees get 20 days of annual leave. Unused leave expires in March.");
const parking = chunk("parking", "Parking at the office costs 40 euros a month.");
const [days, expiry] = ["Employees get 20 days of annual leave.", "Unused leave expires in March."].map((text) => ({
  chunk: leave,
  text,
}));
const good = {
  kind: "single-passage",
  language: "en",
  sources: [leave],
  question: "How many days of annual leave do employees get?",
  reference: "Employees get 20 days of annual leave.",
  quotations: [days],
};
const premise = {
  kind: "false-premise",
  question: "Why do employees get 35 days of annual leave?",
  falseStatement: "Employees get 35 days of annual leave.",
};

async function check(change, standsAlone = true) {
  return checkCandidate(
    { ...good, ...change },
    {
      model: { structured: async () => ({ value: { standsAlone } }) },
      judge: await createBuiltinJudge(),
      corpus: new CorpusLookup({ chunks: [leave, parking], fingerprint: "" }),
      call: plainCall(),
    },
  );
}

test.each([
  [{}, undefined],
  [{ reference: "" }, "empty"],
  [{ question: "年假有几天？" }, "wrong language"],
  [{ question: "How many days does the passage give?" }, "does not stand alone"],
  [{ question: "Do employees get 20 days of annual leave?" }, "gives its answer away"],
  [{ reference: "Employees get 25 days of annual leave." }, "reference not supported"],
  [{ reference: "Employees do not get 20 days of annual leave." }, "reference not supported"],
  [{ question: "What is the fine?", reference: "The fine is 20." }, "does not use its passages"],
  [{ quotations: [expiry] }, "does not use its passages"],
  [
    { kind: "two-passage", sources: [leave, parking], quotations: [days, { chunk: parking, text: parking.text }] },
    "does not use its passages",
  ],
  [{ kind: "paraphrased" }, "copies the passage"],
  [premise, undefined],
  [{ ...premise, falseStatement: good.reference }, "premise is not false"],
  [{ kind: "near-miss", question: "Can I donate sabbatical weeks to a colleague?" }, undefined],
  [{ kind: "near-miss", question: "What does parking at the office cost?" }, "the corpus answers it"],
])("%j: %s", async (change, reason) => {
  expect(await check(change)).toBe(reason);
});

test("the model is asked whether the question stands alone", async () => {
  expect(await check({}, false)).toBe("does not stand alone");
});

test("a cited sentence that the reference does not need is not a label", () => {
  expect(usedQuotations({ ...good, quotations: [days, expiry] })).toEqual([days]);
});
