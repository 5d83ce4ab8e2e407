import fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "./split-sentences.js";

test.each([
  ["图书馆周一闭馆。", "借期为二十一天！"],
  ["他说：“明天再来。”", "我们就走了"],
  ["Dr. Lee paid $3.50 at 9 a.m. on Jan. 5. ", "J. K. Rowling did not."],
  ["It is sold in the U.S. ", "The price varies, e.g. by state."],
  ["Steps:\n", "1. Open the lid.\n", "2. Pour water\n\n", "- Wait"],
  ["A line that was wrapped\nin the middle. ", "Is it one? ", "Yes!"],
  ["See example.com/a.b for v1.2. ", "then stop."],
])("splits %j ...", (...sentences) => {
  expect(splitSentences(sentences.join(""))).toEqual(sentences.map((sentence) => sentence.trim()));
});

test("sentences are verbatim and in order, and no letter or digit is lost", () => {
  const piece = fc.constantFrom("Dr", "a", "B", "7", "年", ".", "。", "!", "?", " ", "\n", "”", "，", "😀");
  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      const sentences = splitSentences(text);
      expect(sentences.every((sentence) => text.includes(sentence) && sentence === sentence.trim())).toBe(true);
      expect(letters(sentences.join(""))).toBe(letters(text));
    }),
    { seed: 1 },
  );
});
