import { expect, test } from "vitest";
import { NearDuplicates } from "./near-duplicates.js";

test.each([
  ["How do I reset my password?", "how can i RESET passwords, please", false],
  ["年假有几天？", "请问，年假有几天呢", false],
  ["Where is order 20240001?", "Where is order 20249876?", false],
  [
    "Can contractors carry unused annual leave forward?",
    "Can contractors really carry unused annual leave forward?",
    false,
  ],
  ["How much annual leave do I get?", "How much sick leave do I get?", true],
  ["How much leave do I get?", "How much leave do managers get?", true],
  ["What was the revenue in 2023?", "What was the revenue in 2024?", true],
  ["When is the party?", "Where is the party?", true],
  ["Which costs are covered?", "Which costs are not covered?", true],
  ["年假有几天？", "病假有几天？", true],
  ["Who are you?", "Who is it?", true],
])("after %j, %j is new: %s", (first, second, isNew) => {
  for (const [earlier, later] of [
    [first, second],
    [second, first],
  ]) {
    const seen = new NearDuplicates();
    expect([seen.isNew({ question: earlier }), seen.isNew({ question: later })]).toEqual([true, isNew]);
  }
});
