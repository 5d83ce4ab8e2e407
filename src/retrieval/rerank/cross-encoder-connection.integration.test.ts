import { expect, test } from "vitest";
import { exportBertClassifier } from "../../../testing/export-bert-classifier.js";
import { rerankerFor } from "../../../testing/systems.js";
import { tempDir } from "../../../testing/temp-dir.js";

test("a cross-encoder gives the scores on its model card", async () => {
  const dir = tempDir();
  await exportBertClassifier("cross-encoder/ms-marco-MiniLM-L6-v2", dir);
  const passages = [
    { id: "museums", text: "Berlin is well known for its museums." },
    {
      id: "people",
      text: "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
    },
  ];
  const ranked = await (await rerankerFor(`local:${dir}`))("How many people live in Berlin?", passages);
  expect(ranked.map(({ id, score }) => [id, Math.log(score / (1 - score))])).toEqual([
    ["people", expect.closeTo(8.607138, 3)],
    ["museums", expect.closeTo(-4.320078, 3)],
  ]);
});
