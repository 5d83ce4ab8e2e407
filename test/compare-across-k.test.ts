import { expect, test } from "vitest";
import { evaluate } from "../src/workflows/evaluate.js";
import { runCli } from "../testing/run-cli.js";
import { tempDir } from "../testing/temp-dir.js";

test("runs at different k are compared at each one's own, and the change of k is named", async () => {
  const out = tempDir();
  const dataset = ["a", "b", "b", "c"].map((id, index) => ({ question: `Question ${index}?`, relevantIds: [id] }));
  const retriever = () => ["a", "b", "c"].map((id) => ({ id, text: id }));
  const run = (k, other) =>
    evaluate({ name: "letters", dataset, retriever, k, metrics: ["recall", "hit@3", other] }, { out });
  const dirs = [(await run(1, "mrr")).dir, (await run(2, "ndcg")).dir];
  const { stdout } = await runCli(["compare", ...dirs]);
  expect(stdout).toMatch(/recall@1→2 +4 +0\.25 +0\.75/);
  expect(stdout).toMatch(/hit@3 +4 +1\.00 +1\.00/);
  expect(stdout.replace(/\s+/g, " ")).toMatch(/k 1 → 2.*not compared: mrr@1, ndcg@2\./);
});
