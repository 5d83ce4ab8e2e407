import { expect, test } from "vitest";
import { countingCall, fails, scriptedServer, testHub } from "../../../testing/mock-judge/scripted-model.js";
import { tempDir } from "../../../testing/temp-dir.js";
import { plainCall } from "../call.js";

/** Each vector starts with its text's length, and they come back in reverse order. */
const byLength = ({ body }) => ({
  data: body.input.map((text, index) => ({ index, embedding: [text.length, 0.5] })).reverse(),
  usage: { prompt_tokens: body.input.length },
});
const TEXTS = Array.from({ length: 25 }, (_, index) => "x".repeat(index + 1));
const vectorsOf = (texts) => texts.map((text) => Float32Array.of(text.length, 0.5));

test("embeds each distinct text once, in the provider's batches, and keeps them for the next run", async () => {
  const { url, seen } = await scriptedServer(byLength);
  const [spec, options] = [{ model: "qwen:text-embedding-v4", url }, { cacheDir: tempDir() }];
  const call = countingCall();
  const twice = [...TEXTS, ...TEXTS];
  expect(await (await testHub(options).embeddings(spec)).embedDocuments(twice, call)).toEqual(vectorsOf(twice));
  expect(seen.map(({ body }) => body.input.length).sort()).toEqual([10, 10, 5]);
  expect(seen[0].body.encoding_format).toBe("float");
  expect(call.usage).toMatchObject({ requests: 3, promptTokens: 25, cost: null });

  const more = [...TEXTS, "y\ny"];
  expect(await (await testHub(options).embeddings(spec)).embedDocuments(more, call)).toEqual(vectorsOf(more));
  expect(seen.slice(3).map(({ body }) => body.input)).toEqual([["y\ny"]]);
});

test("halves a batch that the server rejects", async () => {
  const { url } = await scriptedServer((seen) =>
    seen.body.input.length > 4 ? fails(400, "At most 4 inputs") : byLength(seen),
  );
  expect(await (await testHub().embeddings({ model: "e", url })).embedDocuments(TEXTS, plainCall())).toEqual(
    vectorsOf(TEXTS),
  );
});

test.each([
  [
    [
      [0, 0],
      [1, 1],
    ],
    "all zeros",
  ],
  [
    [
      [1, null],
      [1, 1],
    ],
    "not a list of numbers",
  ],
  [["AAAA", "AAAA"], "not a list of numbers"],
  [[[1, 1]], "1 embeddings for 2 texts"],
  [
    [
      [1, 1],
      [1, 1, 1],
    ],
    "of 2 and of 3 numbers",
  ],
])("refuses %j, and does not cache it", async (vectors, words) => {
  const { url } = await scriptedServer((seen, index) =>
    index > 0 ? byLength(seen) : { data: vectors.map((embedding) => ({ embedding })) },
  );
  const model = await testHub().embeddings({ model: "e", url });
  await expect(model.embedDocuments(["a", "bb"], plainCall())).rejects.toThrow(words);
  expect(await model.embedDocuments(["a", "bb"], plainCall())).toEqual(vectorsOf(["a", "bb"]));
});

test("a local object is free, and its queries are kept apart from its documents", async () => {
  const object = {
    model: "local:e5",
    embedDocuments: async (texts) => texts.map(() => [1, 0]),
    embedQuery: async () => [0, 1],
  };
  const model = await testHub({ maxCost: 1 }).embeddings(object);
  const call = countingCall();
  expect(await model.embedDocuments(["a"], call)).toEqual([Float32Array.of(1, 0)]);
  expect(await model.embedQuery("a", call)).toEqual(Float32Array.of(0, 1));
  expect(call.usage.cost).toBe(0);
});
