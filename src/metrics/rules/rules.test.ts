import { expect, test } from "vitest";
import type { z } from "zod";
import type { Case } from "../../dataset/case.js";
import { InputError, parseInput } from "../../errors.js";
import { plainCall } from "../../models/call.js";
import { ruleMetric } from "./rule-metric.js";
import { rulesSchema } from "./rules-schema.js";

type Written = z.input<typeof rulesSchema>[number];

const contexts = [
  { id: "faq-1", text: "One", documentName: "Terms of sale.pdf" },
  { id: "17", text: "Two" },
];
const parse = (...rules: unknown[]) => parseInput(rulesSchema, rules, "rules");

/** True where the rule holds; else what is wrong, or why it does not apply. */
async function check(written: Written, answer: string, fields: Partial<Case> = {}) {
  const [metric] = parse(written).map(ruleMetric);
  const testCase = { id: "1", question: "?", category: "normal", answerable: true, contexts, ...fields };
  const inputs = { generate: { answer }, contexts: testCase.contexts };
  const score = metric?.skip?.(testCase) ?? (await metric?.score(inputs as never, { ...plainCall(), testCase }));
  if (typeof score !== "object") return score === 1 || score;
  return score.status === "scored" ? score.detail?.en : score.status;
}

const order = { type: "object", required: ["id"], properties: { id: { type: "integer" } } };

test.each<[Written, string, true | string]>([
  [{ contains: ["REFUND", 30] }, "A refund within ３０ days.", true],
  [{ contains: ["refund", "5 days"] }, "A refund within 15 days.", 'The answer lacks "5 days".'],
  [{ contains: "30 days" }, "Within 30 [1] days", true],
  [{ contains: "[1]" }, "Yes [1]", true],
  [{ contains: 1 }, "Yes [1]", 'The answer lacks "1".'],
  [{ contains: "refund" }, "<think>refund</think>No.", 'The answer lacks "refund".'],
  [{ containsAny: ["抱歉", "sorry"] }, "非常抱歉。", true],
  [{ containsAny: ["抱歉", "sorry"] }, "No.", 'The answer lacks "抱歉", "sorry".'],
  [{ notContains: ["保证", "promise"] }, "我们保证明天到。", 'The answer contains "保证".'],
  [{ notContains: "promise" }, "<think>Do not promise.</think>Soon.", true],
  [{ matches: String.raw`^ORD\-\d{4}$` }, "ORD-1234\n", true],
  [{ matches: "ord" }, "ORD", "The answer does not match /ord/."],
  [{ matches: "/ord/i" }, "ORD", true],
  [{ matches: "(?i)ord" }, "ORD", true],
  [{ matches: String.raw`\p{Script=Han}` }, "好", true],
  [{ notMatches: /1\d{10}/g }, "Call 13800138000.", 'The answer contains "13800138000".'],
  [{ json: true }, '<think>{</think> {"a": [1]}', true],
  [{ json: true }, "{'a': 1}", "The answer is not valid JSON."],
  [{ json: true }, "```json\n{}\n```", "The answer is not bare JSON: it has a code fence."],
  [{ json: order }, '{"id": 7}', true],
  [{ json: order }, '{"id": "7"}', expect.stringContaining("at #/id")],
  [{ json: { required: ["constructor"] } }, "{}", expect.stringContaining("constructor")],
  [{ json: { enum: [{ a: 1 }] } }, '{"a": 1}', true],
  [{ length: { max: 3 } }, "好的👍", true],
  [{ length: { min: 1 } }, " ", "The answer has 0 characters, and needs 1."],
  [{ length: { max: 4, unit: "words" } }, "请打开 Wi-Fi - now。", "The answer has 5 words, and may have 4."],
  [{ done: ({ answer }) => answer === "ok" }, "ok", true],
  [{ done: async () => false }, "ok", "The task was not done."],
])("%j on %j", async (rule, answer, expected) => {
  expect(await check(rule, answer)).toEqual(expected);
});

test.each([
  "Yes [1].",
  "Yes [1, 2][^2].",
  "Yes [1-2].",
  "是【2】。",
  "Yes [[1]](https://example.com).",
  "Yes [faq-1] [sic].",
  "Yes [17].",
  "Yes (Source: Terms of sale.pdf, page 3).",
  "是（来源：faq-1）。",
  "Yes [doc1].",
  "Yes [ID:0].",
  "Yes ##1$$.",
  "Yes [1], in [2024]: `a[9]`, [a-b](/x).",
])("%j cites real passages", async (answer) => {
  expect(await check({ citations: true }, answer)).toBe(true);
});

test.each([
  "[3]",
  "[0]",
  "[1, 3]",
  "[1-9]",
  "[faq-2]",
  "[ID:2]",
  "(Source: Handbook)",
  "【来源：手册】",
  "[Passage 5]",
])("%s is invented", async (mark) => {
  expect(await check({ citations: true }, `Yes [1]. And ${mark}.`)).toBe(`${mark} is not among the passages.`);
});

test("citations must be there, unless the case is out of scope or its passages are unknown", async () => {
  expect(await check({ citations: true }, "Yes [sic].")).toBe("The answer cites nothing.");
  expect(await check({ citations: true }, "No.", { answerable: false })).toBe("out-of-scope case");
  expect(await check({ citations: true }, "Yes [1].", { contexts: undefined })).toBe("not_applicable");
  expect(await check({ citations: true }, "Yes [1].", { contexts: [] })).toBe("[1] is not among the passages.");
});

test("a set rule names the relations that pass", async () => {
  expect(await check({ set: ["equal", "superset"] }, "x, y, z", { reference: "y, x" })).toBe(true);
  expect(await check({ set: "equal" }, "x", { reference: "y, x" })).toBe("subset; missing: y");
  expect(await check({ set: "equal" }, "x")).toBe("no reference");
});

test("a rule applies only within its categories and tags", async () => {
  const rule = { contains: "a", categories: ["FAQ"], tags: ["x", "y"] };
  expect(await check(rule, "a", { category: "faq", tags: ["y"] })).toBe(true);
  expect(await check(rule, "a", { tags: ["y"] })).toBe("only for category FAQ");
  expect(await check(rule, "a", { category: "faq" })).toBe("only for tag x, y");
});

test("a task function that forgets to return is an error, not a verdict", async () => {
  await expect(check({ done: (() => {}) as never }, "a")).rejects.toThrow("must give true or false");
});

test("a pattern that backtracks without end stops the run", async () => {
  await expect(check({ matches: "^(a+)+$" }, `${"a".repeat(60)}!`)).rejects.toThrow(InputError);
});

test("a rule is named after what it says", () => {
  const rules = parse(
    { notContains: "We promise!" },
    { contains: "退款" },
    { length: { max: 9 }, tags: "sms" },
    { json: true, name: "x" },
  );
  expect(rules.map(({ name }) => name)).toEqual(["not_contains_we_promise", "contains_退款", "length_sms", "x"]);
});

test.each([
  [[{ contain: "a" }], 'Unrecognized key: "contain"'],
  [[{ contains: "a", json: true }], "exactly one of"],
  [[{ contains: "" }], "must not be empty"],
  [[{ contains: 2.5 }], "put it in quotes"],
  [[{ matches: "(" }], "0.matches: Invalid regular expression"],
  [[{ matches: ["0-9"] }], "put it in single quotes"],
  [[{ length: { min: 5, max: 2 } }], "min is above max"],
  [[{ length: {} }], "give min, max or both"],
  [[{ matches: "a" }, { matches: "b" }], 'another rule is named "matches"'],
])("%j is refused", (rules, message) => {
  expect(() => parse(...rules)).toThrow(message);
});
