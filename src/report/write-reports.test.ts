import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { erroredResult, hallucinatedResult, sampleResult, sampleRun } from "../../testing/sample-run.js";
import { writeReports } from "./write-reports.js";

const FILES = ["cases.csv", "junit.xml", "report.html", "summary.csv", "summary.md"];

async function written(results, manifest, options) {
  const run = await sampleRun(results, manifest);
  await writeReports(run, run.summary, options);
  const text = (name) => readFileSync(join(run.dir, name), "utf8");
  return { run, text, rows: (name) => Papa.parse(text(name), { header: true, skipEmptyLines: true }).data };
}

const skipped = { status: "not_applicable", reason: "refusal" };
const mixed = [
  sampleResult({ category: "请假", tags: ["a", "b"], question: "=退货政策?" }),
  hallucinatedResult({ tags: ["a"] }),
  erroredResult({ category: "down" }),
  sampleResult({ id: "skipped", scores: { faithfulness: skipped }, diagnosis: { outcome: "unscored" } }),
];

describe("writeReports", () => {
  it("writes cases.csv for Excel, with errors and n/a as words", async () => {
    const { text, rows } = await written(mixed);
    expect(text("cases.csv")).toMatch(/^\ufeffid,category,question,/);
    const cases = rows("cases.csv");
    expect(cases.map((row) => [row.id, row.outcome, row.cause, row.faithfulness])).toEqual([
      ["q1", "pass", "", "1"],
      ["fines", "fail", "hallucinated", String(1 / 3)],
      ["errored", "unscored", "", "error"],
      ["skipped", "unscored", "", "n/a"],
    ]);
    expect(cases[0].question).toBe("'=退货政策?");
    expect(JSON.parse(cases[1].contexts)).toEqual(mixed[1].contexts);
  });

  it("writes summary.csv by category and by group, with no number for a missing mean", async () => {
    const { text, rows } = await written(mixed, { groupBy: ["tags"] });
    expect(text("summary.csv")).toMatch(/^\ufeff/);
    const find = (category, group) =>
      rows("summary.csv").find(
        (row) => row.category === category && row.group === group && row.metric === "faithfulness",
      );
    expect(find("(all)", "(all)")).toMatchObject({ mean: String(2 / 3), scored: "2", notApplicable: "1", errors: "1" });
    expect(find("down", "(all)")).toMatchObject({ mean: "", low: "", high: "", scored: "0", errors: "1" });
    expect(find("(all)", "tags=b")).toMatchObject({ mean: "1", cases: "1" });
  });

  it("writes JUnit totals that match its tests", async () => {
    const xml = (await written(mixed)).text("junit.xml");
    expect(xml).toMatch(/<testsuite name="library" tests="4" failures="1" errors="1" time="5" skipped="1"/);
    expect(["<testcase ", "<failure ", "<error ", "<skipped "].map((tag) => xml.split(tag).length - 1)).toEqual([
      4, 1, 1, 1,
    ]);
    expect(xml).toContain('<failure type="hallucinated" message="Hallucinated: Two claims are not supported.">');
  });

  it("writes Markdown that names the judge, quotes no case, and keeps names as text", async () => {
    const markdown = (await written([...mixed, sampleResult({ category: "a|<b>" })])).text("summary.md");
    expect(markdown).toContain("2 of 3 cases passed");
    expect(markdown).toContain("Judge: builtin. A heuristic.");
    expect(markdown).toContain("| Hallucinated | Generation | 1 |");
    expect(markdown).toContain("| a\\|\\<b\\> (1) |");
    expect(markdown).not.toContain("What if I am late");
  });

  it("keeps the Markdown within the size of a comment", async () => {
    const run = await sampleRun(mixed);
    const findings = Array(3000).fill({ effect: "block", message: { en: "A rule was broken here.", zh: "" } });
    await writeReports(run, { ...run.summary, gate: { status: "fail", findings } });
    const markdown = readFileSync(join(run.dir, "summary.md"), "utf8");
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown).toContain("Gate failed");
  });

  it("writes in the language that it is asked for, with Chinese as literal characters", async () => {
    const { text } = await written(mixed, {}, { language: "zh" });
    for (const name of ["cases.csv", "junit.xml", "report.html"]) expect(text(name)).toContain("两条论断没有依据。");
    expect(text("summary.md")).toContain("评审：builtin。启发式评审。");
    expect(text("report.html")).toContain('<html lang="zh-CN">');
  });

  it("reads the results once, however many there are", async () => {
    const run = await sampleRun(Array.from({ length: 3000 }, (_, n) => hallucinatedResult({ id: `q${n}` })));
    let passes = 0;
    const results = () => {
      passes++;
      return run.results();
    };
    await writeReports({ ...run, results }, run.summary);
    expect(passes).toBe(1);
    expect(readdirSync(run.dir).sort()).toEqual(FILES);
    expect(readFileSync(join(run.dir, "cases.csv"), "utf8").split("\r\n")).toHaveLength(3002);
  });

  it("leaves the earlier reports whole when the results cannot be read", async () => {
    const { run, text } = await written(mixed);
    const before = FILES.map(text);
    async function* results() {
      yield mixed[0];
      throw new Error("damaged");
    }
    await expect(writeReports({ ...run, results }, run.summary)).rejects.toThrow("damaged");
    expect(readdirSync(run.dir).sort()).toEqual(FILES);
    expect(FILES.map(text)).toEqual(before);
  });

  it("fails, and does not hang, when a file cannot be written", async () => {
    const run = await sampleRun(Array.from({ length: 3000 }, () => hallucinatedResult()));
    mkdirSync(join(run.dir, "cases.csv"));
    await expect(writeReports(run, run.summary)).rejects.toThrow("EISDIR");
    rmSync(run.dir, { recursive: true });
    await expect(writeReports(run, run.summary)).rejects.toThrow("ENOENT");
  });
});
