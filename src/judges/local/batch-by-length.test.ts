import { expect, test } from "vitest";
import { batchByLength } from "./batch-by-length.js";

const { signal } = new AbortController();

function upperCaser() {
  const batches = [];
  const run = batchByLength(async (items) => {
    batches.push(items);
    if (items.includes("bad")) throw new Error("out of memory");
    return items.map((item) => item.toUpperCase());
  });
  return { batches, run };
}

test("items of like length share a batch, and each caller gets its own result", async () => {
  const { batches, run } = upperCaser();
  const lengths = { a: 100, b: 20, c: 105, d: 21, e: 500, f: 500, g: 500 };
  const results = await Promise.all(Object.entries(lengths).map(([item, length]) => run(item, length, signal)));
  expect(results.join("")).toBe("ABCDEFG");
  expect(batches).toEqual([["b", "d"], ["a", "c"], ["e", "f"], ["g"]]);
});

test("a failed batch fails its own items alone", async () => {
  const { run } = upperCaser();
  const results = await Promise.allSettled([run("bad", 10, signal), run("good", 100, signal)]);
  expect(results).toMatchObject([{ reason: { message: "out of memory" } }, { value: "GOOD" }]);
  expect(await run("later", 10, signal)).toBe("LATER");
});

test("an item whose caller has given up is not run", async () => {
  const { batches, run } = upperCaser();
  await expect(run("a", 10, AbortSignal.abort(new Error("stopped")))).rejects.toThrow("stopped");
  expect(batches).toEqual([]);
});
