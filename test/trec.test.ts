import { expect, test } from "vitest";
import { runPipeline, valuesOf } from "../testing/run-pipeline.js";
import { tempDir } from "../testing/temp-dir.js";
import expected from "./fixtures/trec/expected.json" with { type: "json" };

test("ranking metrics equal pytrec_eval's, query by query, on runs with ties and grades", async () => {
  const files = { qrels: "test/fixtures/trec/qrels.txt", trecRun: "test/fixtures/trec/run.txt" };
  const { byId } = await runPipeline({ ...files, metrics: Object.keys(expected.q0) });
  for (const [query, values] of Object.entries(expected)) {
    const close = Object.entries(values).map(([metric, value]) => [metric, expect.closeTo(value, 12)]);
    expect(valuesOf(byId[query]), query).toEqual(Object.fromEntries(close));
  }
});

test("a labelled query that the run lacks scores 0, and one with nothing relevant is not applicable", async () => {
  const dir = tempDir({ qrels: "a 0 d1 1\nb 0 d1 1\nc 0 d1 0\n", run: "a Q0 d1 1 1 t\nc Q0 d1 1 1 t\n" });
  const { summary } = await runPipeline({ qrels: `${dir}/qrels`, trecRun: `${dir}/run`, metrics: ["recall"] });
  expect(summary.metrics["recall@5"]).toMatchObject({ mean: 0.5, scored: 2, notApplicable: 1 });
});
