// Whether the corrected interval holds the people's mean: npm run bench:calibration -- --data DIR [--labels N]
import { parseArgs } from "node:util";
import { createBuiltinJudge } from "../src/judges/builtin/create-builtin-judge.js";
import { mean } from "../src/stats/agreement/totals.js";
import {
  type Coverage,
  fromSet,
  fromSource,
  type Scored,
  simulateIntervals,
} from "./calibration/simulate-intervals.js";
import { judgeRows, predict } from "./judges/judge-rows.js";
import { printTable } from "./judges/print-table.js";
import { loadSets } from "./judges/rows.js";

const DRAWS = 2000;
const COLUMNS = ["covered", "width / Wilson", "textbook covered", "textbook width / Wilson", "Wilson covered"];

const { values } = parseArgs({ options: { data: { type: "string" }, labels: { type: "string", default: "50" } } });
const labels = Number(values.labels);

function cells({ corrected, textbook, wilson }: Coverage): string[] {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const both = [corrected, textbook].flatMap(({ covered, width }) => [
    percent(covered),
    (width / wilson.width).toFixed(2),
  ]);
  return [...both, percent(wilson.covered)];
}

if (values.data !== undefined) {
  const sets = await loadSets(values.data, "faithfulness");
  if (sets.length === 0) throw new Error(`${values.data} has no faithfulness/*.jsonl.`);
  const table: string[][] = [];
  for (const { name, rows } of sets) {
    const evidence = await judgeRows(createBuiltinJudge(), rows, 1);
    const all = rows.map((row, place): Scored => {
      const found = evidence[place];
      if (found instanceof Error) throw found;
      return { judge: Number(!predict("faithfulness", row, found).flagged), people: Number(!row.positive) };
    });
    const truth = mean(all.map(({ people }) => people));
    const means = [truth, mean(all.map(({ judge }) => judge))].map((value) => value.toFixed(2));
    const anyRow = (random: () => number): Scored => all[Math.floor(random() * all.length)] as Scored;
    const draws = { "the set": fromSet(all, labels), resampled: fromSource(anyRow, all.length, labels) };
    for (const [run, draw] of Object.entries(draws)) {
      table.push([name, run, ...means, ...cells(simulateIntervals(draw, truth, DRAWS))]);
    }
  }
  printTable(`builtin, ${labels} labels, ${DRAWS} draws`, ["set", "run", "people", "judge", ...COLUMNS], table);
}

/** The shares of good answers that a judge fails, and of bad ones that it passes. */
const MISTAKES = [
  [0, 0],
  [0.03, 0.03],
  [0, 0.1],
  [0.1, 0],
  [0.1, 0.1],
  [0.02, 0.5],
  [0.25, 0.25],
  [0.5, 0.5],
] as const;

printTable(
  `Simulated judges, 1,000 cases, ${labels} labels, ${DRAWS} draws`,
  ["people", "fails good", "passes bad", ...COLUMNS],
  [0.5, 0.7, 0.85, 0.95].flatMap((truth) =>
    MISTAKES.map(([harsh, lenient]) => {
      const next = (random: () => number): Scored => {
        const good = random() < truth;
        return { people: Number(good), judge: Number(random() < (good ? 1 - harsh : lenient)) };
      };
      const coverage = simulateIntervals(fromSource(next, 1000, labels), truth, DRAWS);
      return [...[truth, harsh, lenient].map(String), ...cells(coverage)];
    }),
  ),
);
