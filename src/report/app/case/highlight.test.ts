import fc from "fast-check";
import { expect, it } from "vitest";
import { highlight } from "./highlight.js";

it("marks quotes that overlap, and ignores one that is absent", () => {
  const marked = highlight("a b c d e", ["c d", "b c", "z"]).map(({ text, quoted }) => (quoted ? `[${text}]` : text));
  expect(marked.join("")).toBe("a [b c][ d] e");
});

it("never loses or repeats text", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "。") });
  fc.assert(
    fc.property(text, fc.array(text), (passage, quotes) => {
      const pieces = highlight(passage, quotes);
      expect(pieces.map((piece) => piece.text).join("")).toBe(passage);
    }),
    { seed: 1 },
  );
});
