import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeAtomically } from "../src/files/write-atomically.js";
import { seededRandom } from "../src/stats/seeded-random.js";
import { CLI, measure } from "./speed/measure.js";

// The memory and CPU time of `dataset sample` and `dataset check`, at two sizes each. Build the command first.

const MOST_MEGABYTES = 300;
const MOST_GROWTH = 2;

const random = seededRandom(1);
const skewed = (range: number): number => Math.floor(range * random() ** 4);
const words = (count: number): string =>
  Array.from({ length: count }, () => (50_000 + skewed(20_000)).toString(36)).join(" ");
const passages = Array.from({ length: 1000 }, () => words(110));

const logRow = (index: number): object => ({
  session_id: `conversation-${index >> 2}`,
  question: index % 3 === 0 ? "How do I reset my password?" : `How does ${words(6)} work?`,
  category: `topic ${skewed(40)}`,
  response: words(25),
});

const caseRow = (index: number): object => ({
  id: `case-number-${index}`,
  question: `How does ${words(6)} work?`,
  reference: words(15),
  answer: words(30),
  contexts: Array.from({ length: 5 }, () => passages[skewed(1000)]),
});

function* lines(format: string, row: (index: number) => object, count: number): Generator<string> {
  const cell = (value: unknown): string =>
    `"${(typeof value === "string" ? value : JSON.stringify(value)).replaceAll('"', '""')}"`;
  if (format === "csv") yield `${Object.keys(row(0)).join(",")}\n`;
  for (let start = 0; start < count; start += 500) {
    const rows = Array.from({ length: 500 }, (_, offset) => row(start + offset));
    yield `${rows.map((item) => (format === "csv" ? Object.values(item).map(cell).join(",") : JSON.stringify(item))).join("\n")}\n`;
  }
}

const JOBS = [
  { command: ["sample", "--size", "500"], row: logRow, counts: [100_000, 1_000_000] },
  { command: ["check"], row: caseRow, counts: [10_000, 100_000] },
];

const dir = mkdtempSync(join(tmpdir(), "ragtriage-bench-"));
const table: Record<string, unknown>[] = [];
try {
  for (const { command, row, counts } of JOBS) {
    for (const format of ["jsonl", "csv"]) {
      let smaller: number | undefined;
      for (const rows of counts) {
        const file = join(dir, `rows.${format}`);
        await writeAtomically(file, lines(format, row, rows));
        const { megabytes, cpuSeconds } = await measure([CLI, "dataset", ...command, file]);
        const peak = Math.round(megabytes);
        const met = peak < MOST_MEGABYTES && peak <= MOST_GROWTH * (smaller ?? peak);
        if (!met) process.exitCode = 1;
        smaller = peak;
        table.push({
          command: command[0],
          format,
          rows,
          "file MB": Math.round(statSync(file).size / 2 ** 20),
          "peak MB": peak,
          "CPU s": Math.round(cpuSeconds * 10) / 10,
          met,
        });
      }
    }
  }
} finally {
  rmSync(dir, { recursive: true });
}
console.table(table);
