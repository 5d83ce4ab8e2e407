import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { erroredResult, hallucinatedResult, sampleResult, sampleRun } from "../../../testing/sample-run.js";
import { formatSummary } from "./format-summary.js";

async function show(results, { width = 120, colour = false, manifest = {}, summary = {} } = {}) {
  const run = await sampleRun(results, manifest);
  return formatSummary({ ...run.summary, ...summary }, run.manifest, { width, colour });
}

/** Counted apart from the code under test. */
const columns = (line) => line.replace(/[\u3000-\u9fff\uff00-\uffef]/g, "xx").length;

describe("formatSummary", () => {
  it("gives each mean its interval and count, then the causes, the judge and the gate", async () => {
    const text = await show([sampleResult(), hallucinatedResult()]);
    // Wilson's interval for 1 of 2 is 0.0945 to 0.9055.
    expect(text).toMatch(/^pass rate +0\.50 \.09-\.91 n=2$/m);
    expect(text).toMatch(/^hallucination_rate ↓ +0\.50 /m);
    expect(text).toMatch(/1 {2}hallucinated +generation/);
    expect(text).toContain("Judge: builtin. A heuristic.");
    expect(text).toContain("1 of 2 cases passed: 50% (95% interval 9–91%).");
  });

  it("says that a gate passed only if there was one", async () => {
    expect(await show([hallucinatedResult()])).toMatch(/No gate is set$/);
    const gate = { status: "pass", findings: [], rules: 1 };
    expect(await show([sampleResult()], { summary: { gate } })).toMatch(/Gate passed$/);
  });

  it("says how many cases a mean leaves out for errors", async () => {
    const text = await show([sampleResult(), sampleResult(), erroredResult(), erroredResult()]);
    expect(text).toMatch(/^faithfulness +1\.00 \S+ n=2\/4$/m);
    expect(text).toContain("faithfulness 1.00, hallucination_rate 0.00: 2 of 4 scored, 2 errors.");
  });

  it("shows no number where nothing was scored", async () => {
    const scores = { ...erroredResult().scores, "recall@2": { status: "not_applicable", reason: "no labels" } };
    const text = await show([erroredResult({ scores })]);
    expect(text).toMatch(/^faithfulness +error n=0\/1$/m);
    expect(text).toContain("Applied to no case: recall@2");
    expect(text).toContain("No case could be scored.");
    expect(text).not.toMatch(/NaN|null|undefined|0\.00/);
  });

  it.each([
    [80, "zh"],
    [80, "en"],
    [120, "zh"],
  ])("fits %i columns in %s, with long Chinese names in line", async (width, language) => {
    const names = ["请假", "报销与差旅", "一个长得放不下的类别名称，还带着标点和 English words", "oos", "薪酬", "IT"];
    const results = names.map((category) => hallucinatedResult({ category }));
    const lines = (await show(results, { width, manifest: { language } })).split("\n");
    expect(Math.max(...lines.map(columns))).toBeLessThanOrEqual(width);
    const heading = lines.findIndex((line) => line.includes("报销与差旅"));
    const start = columns(lines[heading].split("报销与差旅")[0]);
    expect(lines[heading + 2].slice(start)).toMatch(/^0\.50 /);
  });

  it("shows the weakest of many categories, and says so", async () => {
    const results = Array.from({ length: 300 }, (_, n) => sampleResult({ category: `topic-${n}` }));
    const text = await show([...results, hallucinatedResult({ category: "weakest" })]);
    expect(text).toContain("weakest (1)");
    expect(text).toContain("the 14 of 301 with the lowest pass rates");
    expect(text.split("\n").length).toBeLessThan(60);
  });

  it("lets no escape code of the user's through, and colours without moving anything", async () => {
    const results = [
      hallucinatedResult({ category: "\x1b[2Jx" }),
      erroredResult({ errors: { generate: "\x1b]0;t\x07" } }),
    ];
    const plain = await show(results);
    expect(plain.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    const coloured = await show(results, { colour: true });
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });

  it("shows usage, with an unknown cost as unknown", async () => {
    const used = { requests: 2, cacheHits: 0, promptTokens: 1500, completionTokens: 40 };
    const usage = { generate: { ...used, cost: 0.25 }, judge_answer: { ...used, cost: null } };
    const text = await show([sampleResult({ usage })]);
    expect(text).toMatch(/^generate .* 1,500 +40 +0\.2500 USD$/m);
    expect(text).toMatch(/^total +4 +0 +3,000 +80 +unknown$/m);
  });

  it("tells what a cascade saved and what that cost, and how a panel split", async () => {
    const audit = { mean: 0.9, low: 0.6, high: 0.98, scored: 10, notApplicable: 0, errors: 0 };
    const summary = {
      cascade: { tiers: { builtin: 75, strong: 25 }, saving: 0.65, audit },
      panel: { disagreement: 0.1, splitCases: 3 },
    };
    const text = await show([sampleResult()], { summary });
    expect(text).toContain("builtin 75%, strong 25%. 65% never reached the top tier.");
    expect(text).toContain("a sample of 10; its agreement was 0.90 (0.60–0.98)");
    expect(text).toContain("split on 3 cases; 10% of votes");
  });
});
