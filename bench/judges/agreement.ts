import type { Judge } from "../../src/judges/judge.js";
import { judgeRows, type Prediction, predict } from "./judge-rows.js";
import { auroc, balancedAccuracy, calibrationError, f1, figure, type Measure, mean, withInterval } from "./measures.js";
import { overlapBaseline } from "./overlap-baseline.js";
import { printTable } from "./print-table.js";
import type { LabelledSet, Task } from "./rows.js";

type Column = [title: string, cell: (sets: Prediction[][], places: number[]) => string];

/** Prints how well the judge agrees with the labels of each set, and the mean over the sets. */
export async function printAgreement(
  task: Task,
  sets: LabelledSet[],
  judge: Judge,
  concurrency: number,
): Promise<void> {
  const runs: { name: string; predictions: Prediction[]; errors: number; seconds: number; cpuSeconds: number }[] = [];
  for (const { name, rows } of sets) {
    const [started, usage] = [performance.now(), process.cpuUsage()];
    const evidence = await judgeRows(judge, rows, concurrency);
    const seconds = (performance.now() - started) / 1000;
    const { user, system } = process.cpuUsage(usage);
    const predictions = rows.flatMap((row, place) => {
      const found = evidence[place];
      return found instanceof Error ? [] : predict(task, row, found);
    });
    const failure = evidence.find((found) => found instanceof Error);
    if (failure) console.error(`${name}: rows that the judge failed on are left out. The first: ${failure.message}`);
    runs.push({
      name,
      predictions,
      errors: rows.length - predictions.length,
      seconds,
      cpuSeconds: (user + system) / 1e6,
    });
  }
  const columns = columnsFor(
    task,
    runs.map(({ predictions }) => predictions),
  );
  const cells = (places: number[]): string[] =>
    columns.map(([, cell]) =>
      cell(
        places.map((place) => runs[place]?.predictions ?? []),
        places,
      ),
    );
  printTable(
    `${task}: ${judge.name}`,
    ["set", "rows", "errors", ...columns.map(([title]) => title), "cases/s", "per CPU second"],
    [
      ...runs.map(({ name, predictions, errors, seconds, cpuSeconds }, place) => [
        name,
        String(predictions.length),
        String(errors),
        ...cells([place]),
        ...[seconds, cpuSeconds].map((time) => ((predictions.length + errors) / time).toFixed(1)),
      ]),
      ["mean", "", "", ...cells(runs.map((_, place) => place))],
    ],
  );
}

function columnsFor(task: Task, all: Prediction[][]): Column[] {
  const heldBack = (sets: Prediction[][]): Prediction[][] => sets.map((set) => set.filter(({ row }) => row.heldBack));
  const shared: Column[] = [
    ["balanced accuracy", (sets) => withInterval(balancedAccuracy, sets)],
    ["on held-back rows", (sets) => withInterval(balancedAccuracy, heldBack(sets))],
  ];
  if (task === "refusal") return shared;
  const baseline = overlapBaseline(all.map((set) => set.map(({ row }) => row)));
  const ofBaseline = (measure: Measure, places: number[]): string =>
    figure(mean(places.map((place) => measure(baseline[place] ?? []))));
  return [
    ...shared,
    ["F1", (sets) => withInterval(f1, sets)],
    ["AUROC", (sets) => withInterval(auroc, sets)],
    ["calibration error", (sets) => figure(mean(sets.map(calibrationError)))],
    ["overlap: accuracy", (_, places) => ofBaseline(balancedAccuracy, places)],
    ["overlap: AUROC", (_, places) => ofBaseline(auroc, places)],
  ];
}
