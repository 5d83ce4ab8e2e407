import { expect, test } from "vitest";
import { containsPhrase } from "./contains-phrase.js";

test.each([
  ["Within 15 days.", "5 days", false],
  ["Within 2.5 days.", "5 days", false],
  ["It takes 2.5 days.", "takes 2", false],
  ["The fee is 1,500 yuan.", "500 yuan", false],
  ["The fee is $5,000.", "$5", false],
  ["费用为1,500元。", "500元", false],
  ["The fee is 1,500 yuan, or 500 yuan for members.", "500 yuan", true],
  ["The fee is 1,500 yuan.", "1,500", true],
  ["Choose 100, 200 or 300.", "200", true],
  ["Steps 1,2,3.", "2", true],
  ["In 2023,2024 and later.", "2024", true],
  ["面值有100，200和500元。", "200", true],
  ["面值有100，200和500元。", "100", true],
  ["面值有100，200和500元。", "100，200", true],
])("%j holds %j: %s", (text, phrase, expected) => {
  expect(containsPhrase(text, phrase)).toBe(expected);
});
