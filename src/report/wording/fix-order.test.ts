import { expect, it } from "vitest";
import { fixOrder } from "./fix-order.js";

it.each([
  ["there was no replay", undefined, "not_retrieved"],
  ["the right passages mend the misses", { replayed: 13, recovered: 7 }, "not_retrieved"],
  ["the right passages mend little", { replayed: 13, recovered: 1 }, "hallucinated"],
  ["too few could be replayed to tell", { replayed: 2, recovered: 0 }, "not_retrieved"],
])("when %s", (_when, rightPassages, first) => {
  const summary = { causes: { hallucinated: 5, not_retrieved: 8 }, replay: rightPassages && { rightPassages } };
  expect(fixOrder(summary)[0][0]).toBe(first);
});
