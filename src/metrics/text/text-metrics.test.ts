import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Case } from "../../dataset/case.js";
import { plainCall } from "../../models/call.js";
import type { BuiltinMetric } from "../metric.js";
import { bleu } from "./bleu.js";
import { compareSets } from "./compare-sets.js";
import { exactMatch } from "./exact-match.js";
import { referencesOf } from "./reference-metric.js";
import { rougeL } from "./rouge-l.js";
import { tokenF1 } from "./token-f1.js";

const { rows }: { rows: { answer: string; references: string[]; bleu: number; rougeL?: number }[] } = JSON.parse(
  readFileSync(new URL("./fixtures/reference-values.json", import.meta.url), "utf8"),
);
const base: Case = { id: "1", question: "?", category: "normal", answerable: true };

function score(metric: BuiltinMetric, answer: string, ...references: string[]) {
  const testCase = { ...base, metadata: { references } };
  return metric
    .create({ k: 5, judge: false })
    .score({ generate: { answer } } as never, { ...plainCall(), testCase }) as number;
}

test("BLEU equals sacreBLEU's, in English and Chinese, and ROUGE-L equals rouge-score's", () => {
  expect(rows.length).toBeGreaterThan(90);
  for (const { answer, references, ...expected } of rows) {
    expect(score(bleu, answer, ...references), answer).toBeCloseTo(expected.bleu, 12);
    if (expected.rougeL !== undefined)
      expect(score(rougeL, answer, ...references), answer).toBeCloseTo(expected.rougeL, 12);
  }
});

test("Chinese counts by character, and a number or a Latin word as one", () => {
  // 退货期限是30天 and 退货期限为30天 have seven tokens each, and share six.
  expect(score(rougeL, "退货期限是３０天。", "退货期限为30天")).toBe(6 / 7);
  expect(score(tokenF1, "退货期限是30天。", "退货期限为30天")).toBe(6 / 7);
  expect(score(rougeL, "上海到北京", "北京到上海")).toBe(2 / 5);
  expect(score(tokenF1, "上海到北京", "北京到上海")).toBe(1);
});

test("token F1 counts a repeated word only as often as the reference has it, and takes the best reference", () => {
  expect(score(tokenF1, "red red red blue", "red green")).toBe(2 / 6);
  expect(score(tokenF1, "red blue", "green", "The blue, red.")).toBe(1);
});

test.each([
  ["The Eiffel Tower.", "eiffel tower", 1],
  ["<think>Rome?</think>Paris [1]", "Paris", 1],
  ["３６４.６ 公里。", "364.6公里", 1],
  ["$1,000", "1000", 1],
  ["3.5", "35", 0],
  [".5", "5", 0],
  ["-5", "5", 0],
  ["零下-5度", "零下5度", 0],
  ["1-2", "12", 0],
  ["1,2", "12", 0],
  ["维生素A", "维生素", 0],
  ["", "A", 0],
  ["a", "A", 1],
  ["", "?", 0],
])("exact match of %j and %j is %d", (answer, reference, expected) => {
  expect(score(exactMatch, answer, reference)).toBe(expected);
});

test("every metric is from 0 to 1, and exactly 1 for the reference itself", () => {
  const text = fc
    .array(fc.constantFrom("a", "cat", "3.5", "退", "货", ",", "é", "-"), { maxLength: 12 })
    .map((words) => `x ${words.join(" ")}`);
  const holds = fc.property(text, text, fc.constantFrom(bleu, rougeL, tokenF1, exactMatch), (first, second, metric) => {
    const value = score(metric, first, second);
    return value >= 0 && value <= 1 && score(metric, first, second, first) === 1;
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("references may be a list in a spreadsheet's cell", () => {
  expect(referencesOf({ ...base, reference: "a", metadata: { references: "['b', 'a', 7]" } })).toEqual(["a", "b", "7"]);
});

test("ROUGE-L refuses a text past its limit", () => {
  expect(() => score(rougeL, "word ".repeat(20_001), "word")).toThrow("up to 20000 words");
});

test.each([
  ["Blue, red, and green.", "red; green; blue", "equal"],
  ["1. Red\n2. Blue [1]", "- blue\n- red", "equal"],
  ['["red", "blue"]', "blue and red", "equal"],
  ["[2]", "[2, 3]", "subset"],
  ["红、黄和蓝。", "蓝，黄，红", "equal"],
  ["1、北京\n2、上海", "上海、北京", "equal"],
  ["1、2、3", "3, 2, 1", "equal"],
  ["Trinidad and Tobago, Cuba", '["Cuba", "Trinidad and Tobago"]', "equal"],
  ["red", "red, blue", "subset"],
  ["red, blue, pink", "red, blue", "superset"],
  ["red, pink", "red, blue", "different"],
  ["1", "1,000", "different"],
  ["国", "共和国", "different"],
  ["", "red", "different"],
])("the set %j, against %j, is %s", (answer, reference, relation) => {
  expect(compareSets(answer, [reference])[0]?.relation).toBe(relation);
});
