import fc from "fast-check";
import { expect, test } from "vitest";
import { plainCall } from "../../models/call.js";
import { bm25Index } from "./bm25-index.js";
import { bm25Retriever } from "./bm25-retriever.js";

const words = fc.array(fc.constantFrom("an", "年假", "cat", "dog", "eel", "constructor"), { maxLength: 8 });

function textbookScore(documents, document, query) {
  const meanLength = documents.flat().length / documents.length;
  let score = 0;
  for (const term of new Set(query)) {
    const tf = document.filter((word) => word === term).length;
    const df = documents.filter((other) => other.includes(term)).length;
    const idf = Math.log((documents.length + 1) / (df + 0.5));
    if (tf > 0) score += (idf * tf * 2.2) / (tf + 1.2 * (0.25 + (0.75 * document.length) / meanLength));
  }
  return score;
}

test("returns the k best texts by the textbook formula, and none without a shared term", () => {
  const cases = fc.tuple(fc.array(words, { maxLength: 40 }), words, fc.integer({ min: 1, max: 12 }));
  fc.assert(
    fc.property(cases, ([documents, query, k]) => {
      const scores = documents.map((document) => textbookScore(documents, document, query));
      const best = scores.filter((score) => score > 0).sort((a, b) => b - a);
      const hits = bm25Index(documents.map((document) => document.join(" ")))(query.join(" "), k);
      expect(new Set(hits.map((hit) => hit.index)).size).toBe(Math.min(k, best.length));
      hits.forEach(({ index, score }, rank) => {
        expect(score).toBeCloseTo(best[rank], 10);
        expect(score).toBeCloseTo(scores[index], 10);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("keeps the corpus's order among equal scores", () => {
  const hits = bm25Index(Array(50).fill("same words"))("same", 3);
  expect(hits.map((hit) => hit.index)).toEqual([0, 1, 2]);
});

test.each([
  ["cat", ["pet"]],
  ["年假有几天？", ["leave"]],
  ["parking", ["titled"]],
  ["？", []],
])("finds whole words, Chinese and titles: %s", async (question, ids) => {
  const chunks = [
    { id: "school", text: "Education is free." },
    { id: "pet", text: "One cat is allowed." },
    { id: "leave", text: "员工每年享有十天年假。" },
    { id: "titled", text: "It costs nothing.", documentName: "Parking" },
  ].map((chunk) => Object.freeze({ ...chunk, documentId: chunk.id }));
  const passages = await bm25Retriever(chunks).retrieve({ question, history: [], k: 5 }, plainCall());
  expect(passages.map((passage) => passage.id)).toEqual(ids);
});

test("keeps thousands of character pairs apart", () => {
  const pairs = Array.from({ length: 5000 }, (_, n) =>
    String.fromCharCode(0x9000 + (n % 71), 0x4e00 + Math.floor(n / 71)),
  );
  const search = bm25Index(pairs);
  expect(pairs.flatMap((pair) => search(pair, 2).map((hit) => hit.index))).toEqual([...pairs.keys()]);
});
