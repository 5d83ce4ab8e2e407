import { expect, test } from "vitest";
import { loopbackServer } from "../../testing/loopback-server.js";
import { rerankerFor } from "../../testing/systems.js";

const passages = ["a", "b", "c"].map((id, rank) =>
  Object.freeze({ id, text: id.toUpperCase(), documentId: "d", score: 9 - rank }),
);
const c = { id: "c", text: "C", documentId: "d" };

test.each([
  ["texts", (_question, given) => [given[2].text]],
  ["ids", (_question, given) => [{ id: given[2].id }]],
])("a function that returns only %s loses nothing but the old score", async (_name, user) => {
  expect(await (await rerankerFor(user))("q", passages)).toEqual([c]);
});

test("a LangChain compressor's score replaces the retriever's", async () => {
  const compressor = {
    async compressDocuments(documents, query) {
      documents[2].metadata.relevanceScore = query.length;
      return [documents[2]];
    },
  };
  expect(await (await rerankerFor({ use: compressor, candidates: 3 }))("q", passages)).toEqual([{ ...c, score: 1 }]);
});

test.each([
  [
    {
      results: [
        { index: 0, relevance_score: 0.1 },
        { index: 2, relevance_score: 0.8, document: { text: "C" } },
      ],
    },
  ],
  [
    [
      { index: 0, score: 0.1 },
      { index: 2, score: 0.8 },
    ],
  ],
])("a rerank endpoint's scores decide the order: %j", async (reply) => {
  let sent: unknown;
  const url = await loopbackServer((body) => {
    sent = JSON.parse(body);
    return reply;
  });
  expect(await (await rerankerFor({ url, model: "m" }))("q", passages)).toEqual([
    { ...c, score: 0.8 },
    { ...passages[0], score: 0.1 },
  ]);
  expect(sent).toEqual({ model: "m", query: "q", documents: ["A", "B", "C"] });
});

test.each([[[3]], [[1, 1]], [[-1]]])("indices that do not fit are an error: %j", async (indices) => {
  const url = await loopbackServer(() => indices.map((index) => ({ index, score: 1 })));
  await expect((await rerankerFor(url))("q", passages)).rejects.toThrow("do not fit");
});
