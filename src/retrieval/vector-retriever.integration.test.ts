import { expect, test } from "vitest";
import { corpusOf, retrieverFor } from "../../testing/systems.js";

const vector = "local:Xenova/all-MiniLM-L6-v2";

test("vector search gives the cosines that sentence-transformers documents for all-MiniLM-L6-v2", async () => {
  const corpus = corpusOf({ stadium: "He drove to the stadium.", sunny: "It's so sunny outside!" });
  const passages = await (await retrieverFor({ vector }, { corpus }))("The weather is lovely today.");
  expect(passages.map(({ id, score }) => [id, score])).toEqual([
    ["sunny", expect.closeTo(0.666, 3)],
    ["stadium", expect.closeTo(0.1046, 3)],
  ]);
});

test("hybrid search finds a paraphrase that shares no word", async () => {
  const corpus = corpusOf({ pets: "Dogs may not enter offices.", pay: "Salaries are transferred monthly." });
  const question = "When do I get my wages?";
  expect(await (await retrieverFor("bm25", { corpus }))(question)).toEqual([]);
  const [best] = await (await retrieverFor({ hybrid: ["bm25", { vector }] }, { corpus }))(question);
  expect(best.id).toBe("pay");
});
