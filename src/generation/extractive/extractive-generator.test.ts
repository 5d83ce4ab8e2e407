import { expect, test } from "vitest";
import { plainCall } from "../../models/call.js";
import { extractiveGenerator } from "./extractive-generator.js";

const english = [
  "The library opens at nine. Members may borrow six books at a time. Overdue books cost ten cents a day.",
  "The pool is closed on Mondays. Lockers need a coin.",
];
const chinese = ["图书馆九点开门。会员每次可以借阅六本图书。逾期罚款每天一角。", "游泳池周一关闭。储物柜需要投币。"];

async function answer(question, texts) {
  const request = { question, history: [], contexts: texts.map((text) => ({ text })) };
  return (await extractiveGenerator.generate(request, plainCall())).answer;
}

test.each([
  ["How many books may members borrow?", english, "Members may borrow six books at a time."],
  [
    "When does the library open, and when is the pool closed?",
    english,
    "The library opens at nine. The pool is closed on Mondays.",
  ],
  ["会员可以借阅几本图书？", chinese, "会员每次可以借阅六本图书。"],
  ["图书馆几点开门？游泳池哪天关闭？", chinese, "图书馆九点开门。游泳池周一关闭。"],
  ["图书馆几点开门，游泳池哪天关闭？", chinese, "图书馆九点开门。游泳池周一关闭。"],
])("quotes the best sentence for each part: %s", async (question, texts, expected) => {
  expect(await answer(question, texts)).toBe(expected);
});

test.each([
  ["Who designed the library's marble staircase?", english, /cannot find/],
  ["图书馆的大理石楼梯是谁设计的？", chinese, /无法回答/],
  ["When does the library open?", [], /cannot find/],
  ["?", english, /cannot find/],
])("refuses in the question's language when the evidence is weak: %s", async (question, texts, refusal) => {
  expect(await answer(question, texts)).toMatch(refusal);
});
