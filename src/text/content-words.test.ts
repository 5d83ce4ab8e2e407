import fc from "fast-check";
import { expect, test } from "vitest";
import { contentWords } from "./content-words.js";

test.each([
  ["3 to 5 days", "3-5 days"],
  ["twenty-one days", "21 day"],
  ["1.5 million", "1,500,000"],
  ["one hundred and five", "105"],
  ["the third", "3rd"],
  ["十五天", "15天"],
  ["一万五千元", "15,000元"],
  ["一万五", "1.5万"],
  ["三千五百万", "35000000"],
  ["一百零五人", "105人"],
  ["百分之三点五", "3.5%"],
  ["二〇二四年", "２０２４年"],
  ["She studied and agreed", "studies agree"],
  ["The children ran", "child running"],
  ["5 kilometres", "5 km"],
])("%j and %j say the same", (one, other) => {
  expect(contentWords(one)).toEqual(contentWords(other));
  expect(contentWords(one)).not.toEqual([]);
});

test.each([
  ["四川", ["四川"]],
  ["三国", ["三国"]],
  ["四", ["4"]],
  ["What is the cost?", ["cost"]],
  ["请问退货的期限是多少？", ["退货", "期限"]],
  ["constructor", ["constructor"]],
  ["12345678901234567891", ["12345678901234567891"]],
])("%j holds %j", (text, words) => {
  expect(contentWords(text)).toEqual(words);
});

test("a number reads the same with and without separators", () => {
  fc.assert(
    fc.property(fc.nat(), (value) => {
      expect(contentWords(value.toLocaleString("en-US"))).toEqual([String(value)]);
    }),
    { seed: 1 },
  );
});
