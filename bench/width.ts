// npm run bench:width -- [--sizes 100,10000,100000] [--only TEXT]: how CPU and memory grow with the job, command by command.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startMockJudge } from "../testing/mock-judge/start-mock-judge.js";
import { CLI, type Measured, measure } from "./speed/measure.js";
import { makeCase, RAGAS_METRICS, writeRows } from "./speed/workload.js";

const { values: flags } = parseArgs({
  options: { sizes: { type: "string", default: "100,10000,100000" }, only: { type: "string", default: "" } },
});
const mock = await startMockJudge({ record: false });
const LIBRARY = `const { evaluate } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
  await evaluate({ dataset: "cases.jsonl", name: "library" }); process.exit();`;

/** Each job's arguments to Node. The later ones work on the runs that the first two leave. */
function jobs(dir: string): Record<string, () => string[]> {
  const run = (name: string): string => join("reports", name, readdirSync(join(dir, "reports", name))[0] ?? "");
  return {
    "run, no judge": () => [CLI, "run", "cases.jsonl"],
    "evaluate(), no judge": () => ["--input-type=module", "--eval", LIBRARY],
    report: () => [CLI, "report", run("cases")],
    compare: () => [CLI, "compare", run("cases"), run("library")],
    "run --baseline": () => [CLI, "run", "cases.jsonl", "--baseline", run("cases")],
    history: () => [CLI, "history", "cases"],
    rescore: () => [CLI, "rescore", run("cases"), "--metrics", "recall"],
    "dataset audit": () => [CLI, "dataset", "audit", "cases.jsonl"],
    "dataset check": () => [CLI, "dataset", "check", "cases.jsonl"],
    "dataset convert": () => [CLI, "dataset", "convert", "cases.jsonl"],
    "run, builtin judge": () => [CLI, "run", "cases.jsonl", "--judge", "builtin", "--out", "builtin"],
    "run, model judge": () => [
      CLI,
      "run",
      "cases.jsonl",
      "--judge",
      "openai:mock",
      "--judge-url",
      mock.url,
      "--metrics",
      RAGAS_METRICS,
      "--out",
      "model",
    ],
    "run, Chinese passages of 3,000 characters, 1/100 of the cases": () => [
      CLI,
      "run",
      "long.jsonl",
      "--judge",
      "builtin",
    ],
    "run, BM25 with k of 100, 1/10 of the cases": () => [
      CLI,
      "run",
      "questions.jsonl",
      "--corpus",
      "corpus.jsonl",
      "--k",
      "100",
    ],
  };
}

const table: Record<string, Record<string, string>> = {};
const smaller = new Map<string, Measured>();
for (const size of flags.sizes.split(",").map(Number)) {
  const dir = mkdtempSync(join(tmpdir(), "ragtriage-bench-"));
  await writeRows(join(dir, "cases.jsonl"), size, makeCase);
  await writeRows(join(dir, "long.jsonl"), size / 100, (index) => makeCase(index, { language: "zh", sentences: 100 }));
  await writeRows(join(dir, "corpus.jsonl"), 10_000, (index) => makeCase(index, { passages: 1 }).contexts[0] ?? {});
  await writeRows(join(dir, "questions.jsonl"), size / 10, (index) => ({
    ...makeCase(index),
    contexts: undefined,
    answer: undefined,
  }));
  for (const [name, args] of Object.entries(jobs(dir))) {
    if (!new RegExp(flags.only).test(name)) continue;
    const now = await measure(args(), dir);
    const before = smaller.get(name);
    const times = (field: keyof Measured): string => (before ? ` (×${(now[field] / before[field]).toFixed(1)})` : "");
    const cell = `${now.cpuSeconds.toFixed(1)} s${times("cpuSeconds")}, ${now.megabytes.toFixed(0)} MB${times("megabytes")}`;
    table[name] = { ...table[name], [size]: cell };
    smaller.set(name, now);
    console.error(`${name}, ${size}: ${cell}`);
  }
  rmSync(dir, { recursive: true });
}
await mock.close();
console.table(table);
