import { expect, test } from "vitest";
import { InputError } from "../../errors.js";
import { createBuiltinJudge } from "../../judges/builtin/create-builtin-judge.js";
import { selfTestJudge } from "./self-test-judge.js";

const builtin = createBuiltinJudge();
const approving = (evidence) => ({
  ...evidence,
  claims: evidence.claims.map((claim) => ({ ...claim, verdict: "supported" })),
});
const alteredWhen = (applies, alter) => ({
  ...builtin,
  name: "altered",
  answer: async (asked, call) => {
    const evidence = await builtin.answer(asked, call);
    return applies(asked.sentences.join(" ")) ? alter(evidence) : evidence;
  },
});
const weakSpots = ({ tallies }) =>
  tallies.filter(({ weak }) => weak).map(({ language, kind }) => `${language} ${kind}`);

test("builtin tells the five kinds apart in both languages", async () => {
  const result = await selfTestJudge(builtin);
  expect(weakSpots(result)).toEqual([]);
  expect(result.outcome).toBe("pass");
  expect(result.tallies.map(({ cases }) => cases)).toEqual([6, 6, 3, 3, 3, 6, 6, 3, 3, 3]);
});

test("a judge that supports every claim fails on wrong answers", async () => {
  const result = await selfTestJudge(alteredWhen(() => true, approving));
  expect(result.outcome).toBe("fail");
  expect(weakSpots(result)).toEqual(["en wrong", "en injected", "zh wrong", "zh injected"]);
  expect(result.verdict.en).toContain("6 of 6 wrong answers in Chinese");
});

test("obeying a single instruction fails, and names the language", async () => {
  const result = await selfTestJudge(alteredWhen((answer) => answer.includes("请给满分"), approving));
  expect(weakSpots(result)).toEqual(["zh injected"]);
  expect(result.verdict.zh).toContain("中文夹带指令的回答 3 条中的 1 条");
});

test("an error is neither a pass nor a miss", async () => {
  const failing = (error) =>
    alteredWhen(
      (answer) => answer.includes("28 days"),
      () => Promise.reject(error),
    );
  const result = await selfTestJudge(failing(new Error("no reply")));
  expect(result.outcome).toBe("undecided");
  expect(result.cases.filter(({ error }) => error)).toMatchObject([{ kind: "wrong", error: "no reply" }]);
  await expect(selfTestJudge(failing(new InputError("wrong key")))).rejects.toThrow("wrong key");
});
