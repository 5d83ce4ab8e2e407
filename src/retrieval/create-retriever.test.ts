import { expect, test, vi } from "vitest";
import { corpusOf, retrieverFor } from "../../testing/systems.js";
import { InputError } from "../errors.js";

test("calls a function with the question, k, the history and a signal", async () => {
  const user = vi.fn(() => ["plain", { id: 7, text: "numbered", score: 0.5 }]);
  const history = [{ role: "user", content: "Hello" }];
  const retrieve = await retrieverFor(user);
  expect(await retrieve("Why?", { k: 3, history })).toEqual([
    { text: "plain" },
    { id: "7", text: "numbered", score: 0.5 },
  ]);
  expect(user).toHaveBeenCalledWith("Why?", { k: 3, history, signal: expect.any(AbortSignal) });
});

test.each([[undefined], [null], ["text"], [{ found: 3 }], [[null]], [[{}]], [[["a", 0.5]]], [Array(1)]])(
  "a reply of the wrong shape is an error, and not an empty result: %j",
  async (reply) => {
    const retrieve = await retrieverFor(() => reply);
    await expect(retrieve("q")).rejects.toThrow("from the retriever function");
  },
);

test("an empty list is an empty result", async () => {
  expect(await (await retrieverFor(() => []))("q")).toEqual([]);
});

test("bm25 asks for a corpus", async () => {
  await expect(retrieverFor("bm25")).rejects.toThrow(InputError);
});

test("a mistyped name is told the choices", async () => {
  await expect(retrieverFor("bm52")).rejects.toThrow('expected "bm25"');
});

test("vector search ranks by cosine, whatever the vectors' lengths, and embeds the corpus once", async () => {
  const vectors = { long: [30, 40], near: [0.4, 0.3], opposite: [-1, 0], q: [2, 0] };
  const embedDocuments = vi.fn(async (texts) => texts.map((text) => vectors[text]));
  const vector = { model: "test", embedDocuments, embedQuery: async (text) => vectors[text] };
  const retrieve = await retrieverFor({ vector }, { corpus: corpusOf({ a: "long", b: "opposite", c: "near" }) });
  const [passages] = await Promise.all([retrieve("q"), retrieve("q")]);
  expect(passages.map(({ id, score }) => [id, score])).toEqual([
    ["c", expect.closeTo(0.8)],
    ["a", expect.closeTo(0.6)],
    ["b", -1],
  ]);
  expect(embedDocuments.mock.calls.flat(2)).toHaveLength(3);
});

test("hybrid search adds reciprocal ranks, counting a passage once in each list", async () => {
  const listing = (ids) => () => [...ids].map((id) => ({ id, text: id, score: 99 }));
  const retrieve = await retrieverFor({ hybrid: [listing("abaa"), listing("cdb")] });
  expect((await retrieve("q", { k: 3 })).map(({ id, score }) => [id, score])).toEqual([
    ["b", 1 / 62 + 1 / 63],
    ["a", 1 / 61],
    ["c", 1 / 61],
  ]);
});
