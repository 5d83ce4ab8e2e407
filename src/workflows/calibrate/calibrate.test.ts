import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { runPipeline } from "../../../testing/run-pipeline.js";
import { tempDir } from "../../../testing/temp-dir.js";
import reference from "../../stats/agreement/fixtures/reference-values.json" with { type: "json" };
import { fingerprint } from "../../text/fingerprint.js";
import { remakeReports } from "../remake-reports.js";
import { calibrate, compareRaters } from "./calibrate.js";
import { exportQueue } from "./export-queue.js";

function file(name, text) {
  const path = join(tempDir(), name);
  writeFileSync(path, text);
  return path;
}
const csv = (rows, name = "labels.csv") => file(name, Papa.unparse(rows));
const closeTo = (value) =>
  JSON.parse(JSON.stringify(value), (_, item) => (typeof item === "number" ? expect.closeTo(item, 10) : item));

/** The judge passes the even cases and fails the odd. */
const loans = (count) =>
  Array.from({ length: count }, (_, n) => ({
    id: String(n).padStart(3, "0"),
    question: `How long is a loan at branch ${n}?`,
    contexts: [`A loan at branch ${n} lasts 21 days.`],
    answer: `A loan at branch ${n} lasts ${n % 2 ? 300 : 21} days.`,
  }));
const run = (dataset, out = tempDir(), more = {}) =>
  runPipeline({ name: "loans", dataset, judge: "builtin", ...more }, { out });
const agreeing = (dataset, more = {}) =>
  dataset.map(({ id }) => ({ id, rater: "a", label: id % 2 ? "fail" : "pass", ...more }));

describe("raters among themselves", () => {
  it.each(Object.entries(reference))("equals the Python packages: %s", async (_, { rows, figures }) => {
    const labels = file("labels.csv", `id,rater,label\n${rows.replaceAll(" ", "\n")}`);
    expect(await compareRaters([labels])).toMatchObject(closeTo(figures));
  });

  it("takes every way of writing pass and fail as one, and a file's name for its rater", async () => {
    const chinese = file("甲.csv", "标注表\n编号,标注\n1,通过\n2,不通过\n3,是\n4,\n");
    const english = file("b.jsonl", '{"id":1,"label":true}\n{"id":2,"label":" FAIL"}\n{"id":3,"label":1}\n');
    expect(await compareRaters([chinese, english])).toMatchObject({ raters: ["b", "甲"], items: 3, fleissKappa: 1 });
  });

  it("is not misled by case, a full stop or a third label", async () => {
    const labels = file("a.csv", "id,rater,label\n1,Al,通过。\n1,Bo,Pass.\n2,AL,unsure\n2,Ｂｏ,Unsure");
    expect(await compareRaters([labels])).toMatchObject({ raters: ["al", "bo"], fleissKappa: 1 });
  });

  it("gives null, and no number, where nothing can be compared", async () => {
    const nothing = { fleissKappa: null, krippendorffAlpha: null };
    expect(await compareRaters([file("a.csv", "id,rater,label\n1,a,x\n2,b,y")])).toMatchObject(nothing);
    expect(await compareRaters([file("a.csv", "id,rater,label\n1,a,x\n1,b,x")])).toMatchObject(nothing);
  });

  it.each([
    ["id,rater,label\n1,a,3\n1,b,three", /row 3 has the label "three"/],
    ["id,rater,label\n1,a,pass\n1,a,fail", /row 3: a labelled 1 "fail", and "pass" at/],
    ["id,rater,label\n1,a,x\n1,b,x\n2,,x", /row 4: the file has several raters/],
    ["id,rater,label\n,a,x", /row 2: a label with no "id"/],
    ["id,rater,mark\n1,a,x", /holds no labels/],
  ])("refuses %j", (text, message) => expect(compareRaters([file("a.csv", text)])).rejects.toThrow(message));
});

describe("a judge against people", { timeout: 30_000 }, () => {
  it("counts the confusion, reads exactly 0.6 as acceptable, and lists the disagreements", async () => {
    const dataset = loans(10);
    const labels = agreeing(dataset).map((row, n) => (n < 2 ? { ...row, label: n ? "pass" : "fail" } : row));
    const result = await calibrate((await run(dataset)).dir, { labels: [csv(labels)] });
    expect(result).toMatchObject({ cases: 10, kappa: 0.6, reading: "acceptable", corrected: undefined });
    expect(result.confusion.counts.flat()).toEqual([4, 1, 1, 4]);
    expect(result.disagreements.map(({ id, judge }) => `${id} ${judge}`).sort()).toEqual(["000 pass", "001 fail"]);
  });

  it("holds levels against a metric, the lower of two raters standing", async () => {
    const { dir } = await run(loans(2));
    const labels = [file("a.csv", "id,rater,label\n000,a,3\n000,b,2\n001,a,1")];
    await expect(calibrate(dir, { labels })).rejects.toThrow(/expected pass or fail.*--scale/);
    const { confusion } = await calibrate(dir, { labels, metric: "hallucination_rate", scale: [1, 3] });
    expect(confusion.counts.flat()).toEqual([1, 0, 0, 0, 0, 1, 0, 0, 0]);
  });

  it("corrects from random labels only, and warns of a lenient judge", async () => {
    const dataset = loans(80);
    const corrected = async (rows) => calibrate((await run(dataset)).dir, { labels: [csv(rows)] });
    const failing = agreeing(dataset.slice(0, 30), { label: "fail", sampled: true });
    const drawn = await corrected(failing);
    expect(drawn.corrected).toMatchObject({ mean: 0, judgeMean: 0.5 });
    expect(drawn.warnings.map(({ en }) => en).join()).toContain("inflated: it put 15");
    expect((await corrected(failing.map((row) => ({ ...row, sampled: false })))).corrected).toBeUndefined();
    expect(
      (await corrected([...failing, { id: "070", rater: "a", label: "", sampled: true }])).corrected,
    ).toBeUndefined();
  });

  it("takes a half-filled sheet back, with mangled ids, and samples only the unbroken start of the draw", async () => {
    // Every fourth case breaks a rule though the judge passes it, and so goes to the front of the queue.
    const dataset = loans(80).map((one, n) => (n % 4 ? one : { ...one, mustContain: ["renew"] }));
    const { dir } = await run(dataset);
    const path = join(tempDir(), "queue.csv");
    await exportQueue(dir, path);
    await expect(exportQueue(dir, path)).rejects.toThrow(/may hold labels/);
    const done = Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true }).data.slice(0, 45);
    const back = done.map((row) => ({ ...row, id: Number(row.id), label: row.id % 4 === 2 ? "通过" : "不通过" }));
    const result = await calibrate(dir, { labels: [csv(back)] });
    const draw = dataset.map(({ id }) => id).sort((a, b) => (fingerprint(a) < fingerprint(b) ? -1 : 1));
    const ids = done.map(({ id }) => id);
    expect(dataset.filter(({ id, mustContain }) => mustContain && !ids.includes(id))).toEqual([]);
    const unbroken = draw.findIndex((id) => !ids.includes(id));
    expect(unbroken).toBeLessThan(45);
    expect(result).toMatchObject({ cases: 45, kappa: 1, corrected: { mean: expect.closeTo(0.25), cases: unbroken } });
    expect(await exportQueue(dir, join(tempDir(), "next.csv"))).toMatchObject({ cases: 35 });
  });

  it("keeps every label, and applies it only to the answer that was labelled", async () => {
    const [out, dataset] = [tempDir(), loans(6)];
    const first = await run(dataset, out);
    const rows = agreeing(dataset);
    await Promise.all([rows.slice(0, 3), rows.slice(3)].map((part) => calibrate(first.dir, { labels: [csv(part)] })));
    const { golden } = await calibrate(first.dir, { labels: [csv([{ ...rows[5], label: "pass" }])] });
    expect(golden.labels).toBe(6);
    expect(readFileSync(golden.path, "utf8")).toContain('"earlier":["fail"]');

    const changed = dataset
      .with(0, { ...dataset[0], answer: "Three weeks." })
      .with(1, { ...dataset[1], question: "How long?" });
    const second = await run(changed, out);
    expect(await calibrate(second.dir)).toMatchObject({ cases: 4, golden: { labels: 6 } });
    expect(await calibrate(second.dir, { labels: [golden.path] })).toMatchObject({ cases: 4, golden: { labels: 6 } });
    await expect(calibrate(second.dir, { labels: [csv([{ id: "x", label: "pass" }])] })).rejects.toThrow(
      /Name the run/,
    );
  });

  it("goes stale in later runs, until it is renewed", async () => {
    const [out, dataset] = [tempDir(), loans(6)];
    await calibrate((await run(dataset, out)).dir, { labels: [csv(agreeing(dataset))] });
    const same = await run(dataset, out);
    expect(same.summary.calibration).toMatchObject({
      standings: [{ reading: "good", stale: undefined }],
      warnings: [],
    });

    const path = join(dirname(same.dir), "calibrations.jsonl");
    const record = JSON.parse(readFileSync(path, "utf8"));
    const changes = {
      judge: { fingerprints: { ...record.fingerprints, judge: "other" } },
      prompts: { fingerprints: { ...record.fingerprints, prompts: "other" } },
      age: { judgedAt: new Date(Date.now() - 91 * 86_400_000).toISOString() },
    };
    for (const [stale, change] of Object.entries(changes)) {
      writeFileSync(path, `${JSON.stringify({ ...record, ...change })}\n`);
      const { summary } = await remakeReports(same.dir);
      expect(summary.calibration.standings[0].stale).toBe(stale);
      expect(summary.warnings.filter(({ en }) => en.includes("is stale"))).toHaveLength(1);
    }
    await calibrate(same.dir);
    expect(readFileSync(join(same.dir, "summary.json"), "utf8")).not.toContain("stale");

    appendFileSync(path, "{damaged\n");
    expect((await run(dataset, out)).summary.warnings.map(({ en }) => en).join()).toContain("cannot be read");
  });
});
