import { join } from "node:path";
import { expect, test } from "vitest";
import { tempDir } from "../../testing/temp-dir.js";
import { loadPipeline, loadVariants } from "./load-pipeline.js";

const overrides = { encoding: "gb18030" };

test("--encoding is the data's, and does not garble the pipeline", async () => {
  const path = join(tempDir({ "p.yaml": "dataset: 问题.csv\n" }), "p.yaml");
  expect((await loadPipeline(path, { overrides })).dataset).toBe("问题.csv");
});

test("a YAML dataset in that encoding is still a dataset", async () => {
  const bytes = Buffer.concat([Buffer.from("- question: "), Buffer.from("cecacce2", "hex")]);
  const path = join(tempDir({ "cases.yaml": bytes }), "cases.yaml");
  expect((await loadPipeline(path, { overrides })).dataset).toBe(path);
});

test("a flag may not replace what a variant is named after", async () => {
  const pipeline = { dataset: "cases.csv", variants: [{ k: 1 }, { k: 10 }] };
  await expect(loadVariants(pipeline, { overrides: { k: 3 } })).rejects.toThrow(/variant "k=1".*"k"/);
  expect(await loadVariants(pipeline, { overrides: { limit: 3 } })).toHaveLength(2);
});

test.each([
  [{ jugde: "builtin" }, /"jugde". Did you mean "judge"\?/],
  [{ min_score: 1, retriver: "bm25" }, /Did you mean "minScore", "retriever"\?/],
  [{ colour: "red" }, /"colour"$/],
])("the unknown setting in %j is named, with any that it resembles", async (settings, message) => {
  await expect(loadPipeline(settings)).rejects.toThrow(message);
});
