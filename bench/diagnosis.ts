// Plants one known fault at a time in a system, and counts how often the diagnosis names it.
// npm run bench:diagnosis -- --data DIR [--cases N] [--without labels|reference], where DIR/qa/*/ hold the sets.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { evaluate } from "../src/index.js";
import { type Planted, plantFaults } from "./diagnosis/plant-faults.js";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    cases: { type: "string", default: "100" },
    without: { type: "string" },
    seed: { type: "string", default: "1" },
    verbose: { type: "boolean" },
  },
});
if (!flags.data) throw new Error("Name the data's folder with --data.");

const confusion = new Map<string, Map<string, number>>();
const out = mkdtempSync(join(tmpdir(), "ragtriage-bench-"));
for (const set of readdirSync(join(flags.data, "qa"))) {
  const { corpus, planted } = await plantFaults(join(flags.data, "qa", set), Number(flags.cases), Number(flags.seed));
  let [right, total] = [0, 0];
  // The system is told only the question, so each fault gets a run of its own.
  for (const [fault, cases] of planted) {
    const byQuestion = new Map(cases.map((one) => [one.testCase.question, one]));
    const plantedFor = (question: string): Planted => byQuestion.get(question) as Planted;
    const hidden =
      flags.without === "labels" ? { relevantIds: undefined } : flags.without ? { reference: undefined } : {};
    const run = await evaluate(
      {
        dataset: [...byQuestion.values()].map(({ testCase }) => ({ ...testCase, ...hidden })),
        corpus: corpus.filter(({ id }) => !cases.some(({ removed }) => removed === id)),
        retriever: (question, { k }) => plantedFor(question).results.slice(0, k),
        generator: (question) => plantedFor(question).answer,
        judge: "builtin",
      },
      { out },
    );
    const row = confusion.get(fault) ?? new Map<string, number>();
    confusion.set(fault, row);
    for await (const { diagnosis, question, reference, answer } of run.results()) {
      const found = diagnosis.cause ?? diagnosis.outcome;
      row.set(found, (row.get(found) ?? 0) + 1);
      total++;
      if (found === fault) right++;
      else if (flags.verbose)
        console.error({ set, fault, found, question, reference, answer, why: diagnosis.evidence?.en });
    }
  }
  console.log(`${set}: ${right} of ${total} (${((100 * right) / total).toFixed(1)}%)`);
}
rmSync(out, { recursive: true });

console.log("\n| Planted | Cases | Named | Taken for |\n|---|---:|---:|---|");
for (const [fault, row] of confusion) {
  const cases = [...row.values()].reduce((sum, count) => sum + count);
  const others = [...row].filter(([found]) => found !== fault).sort(([, a], [, b]) => b - a);
  const named = ((100 * (row.get(fault) ?? 0)) / cases).toFixed(1);
  console.log(
    `| \`${fault}\` | ${cases} | ${named}% | ${others.map(([found, count]) => `${found} ${count}`).join(", ")} |`,
  );
}
