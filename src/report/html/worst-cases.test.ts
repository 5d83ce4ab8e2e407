import { describe, expect, it } from "vitest";
import { sampleManifest, sampleResult } from "../../../testing/sample-run.js";
import { WorstCases } from "./worst-cases.js";

function collect(results) {
  const worst = new WorstCases(sampleManifest());
  for (const result of results) worst.add(result);
  const { cases, passages } = worst.finish();
  return { ids: cases.map(({ row }) => JSON.parse(row).id), cases, passages: [...passages] };
}

const failed = { diagnosis: { outcome: "fail", cause: "hallucinated" } };

describe("WorstCases", () => {
  it("puts failures first, the lowest scores first among them", () => {
    const scores = (name, value) => ({ [name]: { status: "scored", value } });
    const { ids } = collect([
      sampleResult({ id: "pass" }),
      sampleResult({ id: "unscored", diagnosis: { outcome: "unscored" } }),
      sampleResult({ id: "mild", ...failed, scores: scores("faithfulness", 0.9) }),
      sampleResult({ id: "error", diagnosis: { outcome: "unscored" }, errors: { generate: "500" } }),
      sampleResult({ id: "grave", ...failed, scores: scores("hallucination_rate", 1) }),
    ]);
    expect(ids).toEqual(["grave", "mild", "error", "unscored", "pass"]);
  });

  it("keeps 10,000 cases, with every failure however late it comes", () => {
    const { ids, passages } = collect(
      Array.from({ length: 25_000 }, (_, n) => sampleResult({ id: String(n), ...(n % 100 === 99 ? failed : {}) })),
    );
    expect(ids).toHaveLength(10_000);
    expect(ids.slice(0, 250)).toEqual(Array.from({ length: 250 }, (_, n) => String(100 * n + 99)));
    expect(passages).toHaveLength(1);
  });

  it("keeps 40 MB, and exactly the passages of the cases that it keeps", () => {
    const { ids, cases, passages } = collect(
      Array.from({ length: 60 }, (_, n) =>
        sampleResult({ id: String(n), contexts: [{ text: `${n} `.padEnd(1e6, "x") }], ...(n === 59 ? failed : {}) }),
      ),
    );
    expect(ids).toEqual(["59", ...Array.from({ length: 38 }, (_, n) => String(n))]);
    const texts = new Map(passages.map(({ key, json }) => [key, JSON.parse(json).split(" ")[0]]));
    expect(cases.map(({ detail }) => texts.get(JSON.parse(detail).contexts[0].text))).toEqual(ids);
    expect(texts.size).toBe(39);
  });

  it("passes over a case that is larger than a page", () => {
    const huge = sampleResult({ id: "huge", ...failed, answer: "x".repeat(41e6) });
    expect(collect([huge, sampleResult()]).ids).toEqual(["q1"]);
  });
});
