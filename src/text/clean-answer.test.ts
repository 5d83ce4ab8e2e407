import { expect, test } from "vitest";
import { cleanAnswer } from "./clean-answer.js";

test.each([
  ["<think>Maybe 20.</think>It is 15.", "It is 15."],
  ["Maybe 20.</think>\nIt is 15.", "It is 15."],
  ["It is 15.<THINK>Or maybe", "It is 15."],
  ["<think>a</think>One. <think>b</think>Two.", "One. Two."],
  ["It is 15 [1][2, 3].", "It is 15."],
  ["It is 15 (Passage 2) [doc1] [Source: leave.pdf].", "It is 15."],
  ["年假为15天【1】[ID:2]##0$$。", "年假为15天。"],
  ["It is 15【4:0†source】[^1].", "It is 15."],
  ["It opened [1964] (in May) with (2) lanes.", "It opened [1964] (in May) with (2) lanes."],
])("%j is read as %j", (written, read) => {
  expect(cleanAnswer(written)).toBe(read);
});
