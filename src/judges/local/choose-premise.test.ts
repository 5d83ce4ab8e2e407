import fc from "fast-check";
import { expect, test } from "vitest";
import { choosePremise, cutToSize, readPieces, windowsOver } from "./choose-premise.js";

const FILLER = "The weather stayed mild all week. ".repeat(300);

test("evidence is found at the end of a long passage, and joined across passages", () => {
  const pieces = readPieces([`${FILLER}Refunds take five days.`, `Exchanges are free. ${FILLER}`]);
  expect(choosePremise("Exchanges are free and refunds take five days.", pieces)).toEqual({
    text: "Refunds take five days. Exchanges are free.",
    citations: [
      { passage: 0, quote: "Refunds take five days." },
      { passage: 1, quote: "Exchanges are free." },
    ],
  });
});

test("neighbours in the same passage are read, but not cited, when some of the claim is unsaid", () => {
  const pieces = readPieces(["仓库周末休息。", "小王是新来的。他负责华东区的售后。"]);
  expect(choosePremise("华东区的售后由新员工负责。", pieces).text).toBe("小王是新来的。 他负责华东区的售后。");
});

test("any text is cut into verbatim parts that fit, with nothing lost", () => {
  const text = fc.array(fc.constantFrom("word ", "字", "，", ", ", "😀", "x".repeat(150), "\t"), {
    minLength: 1,
    maxLength: 900,
    size: "max",
  });
  fc.assert(
    fc.property(text, (bits) => {
      const sentence = bits.join("");
      const parts = cutToSize(sentence);
      expect(
        parts.every((part) => Buffer.byteLength(part) <= 480 && sentence.includes(part) && part.isWellFormed()),
      ).toBe(true);
      expect(parts.join("").replace(/\s/g, "")).toBe(sentence.replace(/\s/g, ""));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("every two sentences in a row share a window, and no window spans two passages", () => {
  const sentences = Array.from({ length: 60 }, (_, place) => `Rule number ${place} applies to all.`);
  const windows = windowsOver(readPieces([sentences.join(" "), "Another passage."])).map(({ text }) => text);
  for (const [place, sentence] of sentences.slice(1).entries())
    expect(windows.some((text) => text.includes(`${sentences[place]} ${sentence}`))).toBe(true);
  expect(windows.at(-1)).toBe("Another passage.");
  expect(windows.length).toBeGreaterThan(3);
});
