import type { Manifest } from "../run/manifest.js";
import type { StoredRun } from "../run/stored-run.js";
import type { Localized } from "../text/language.js";
import { calibrationTally, type PastCalibrations } from "./calibration/calibration-tally.js";
import { ScoreTable } from "./score-table.js";
import type { Summary } from "./summary.js";
import { judgingTally } from "./tallies/judging-tally.js";
import { labelWarningsTally } from "./tallies/label-warnings-tally.js";
import { recallCurveTally } from "./tallies/recall-curve-tally.js";
import { replayTally } from "./tallies/replay-tally.js";
import { stageTally } from "./tallies/stage-tally.js";

export type UngatedSummary = Omit<Summary, "gate">;

const FEWEST_CASES = 50;

/** Every aggregate of a run, in one pass over its stored results. */
export async function summarise(
  { manifest, results }: Pick<StoredRun, "manifest" | "results">,
  past: PastCalibrations = { records: [] },
): Promise<UngatedSummary> {
  const metrics = manifest.metrics.map(({ name }) => name);
  const table = new ScoreTable(metrics, ["category", ...manifest.groupBy]);
  const tallies = {
    stages: stageTally(manifest),
    recall: recallCurveTally(manifest.k),
    judging: judgingTally(),
    replay: replayTally(),
    labels: labelWarningsTally(manifest.k),
    calibration: calibrationTally(manifest, past),
  };
  const readers = [table, ...Object.values(tallies)];
  let erroredCases = 0;
  let doubtfulCases = 0;
  let firstError: string | undefined;
  for await (const result of results()) {
    for (const reader of readers) reader.add(result);
    if (result.diagnosis.doubts) doubtfulCases++;
    if (!result.errors) continue;
    erroredCases++;
    firstError ??= `${result.id}, ${Object.entries(result.errors)[0]?.join(": ")}`;
  }

  const { calibration } = tallies.calibration.finish();
  const overall = table.overall();
  const groups = manifest.groupBy.map((field) => [field, table.groupedBy(field)] as const);
  const ungrouped = groups.filter(([, values]) => Object.keys(values).length === 0).map(([field]) => field);
  return {
    formatVersion: manifest.formatVersion,
    runId: manifest.runId,
    pipeline: manifest.pipeline,
    judge: manifest.judge?.name ?? null,
    ...overall,
    erroredCases,
    doubtfulCases,
    categories: table.groupedBy("category"),
    groups: Object.fromEntries(groups.filter(([field]) => !ungrouped.includes(field))),
    distributions: table.distributions(),
    ...tallies.recall.finish(),
    ...tallies.stages.finish(),
    ...tallies.judging.finish(),
    ...tallies.replay.finish(),
    calibration,
    currency: manifest.currency,
    warnings: [
      ...sizeWarnings(overall.cases, manifest),
      ...(firstError === undefined ? [] : [errorWarning(erroredCases, firstError)]),
      ...tallies.labels.finish().warnings,
      ...(calibration?.warnings ?? []),
      ...ungrouped.map((field) => ({
        en: `No case has "${field}", so there is no table by it.`,
        zh: `没有任何用例带有“${field}”，因此没有按它分组的表格。`,
      })),
      ...manifest.notices,
      ...endpointWarnings(manifest),
    ],
  };
}

function sizeWarnings(cases: number, { dataset }: Manifest): Localized[] {
  if (cases < dataset.cases) {
    const en = `This run is unfinished: it has ${cases} of ${dataset.cases} cases. --resume goes on with it.`;
    return [{ en, zh: `本次运行尚未完成：${dataset.cases} 个用例中只有 ${cases} 个。可用 --resume 继续。` }];
  }
  if (cases >= FEWEST_CASES) return [];
  const en = `With fewer than ${FEWEST_CASES} cases (${cases}), the intervals are wide and small differences mean nothing.`;
  return [{ en, zh: `用例少于 ${FEWEST_CASES} 个（${cases} 个），置信区间很宽，细小的差异没有意义。` }];
}

function errorWarning(count: number, first: string): Localized {
  const example = first.length > 300 ? `${first.slice(0, 300)}…` : first;
  return {
    en: `Cases with errors: ${count}. Errors are left out of the means, and --resume tries them again. The first: ${example}`,
    zh: `有 ${count} 个用例出错。错误不计入均值，可用 --resume 重试。第一个：${example}`,
  };
}

function endpointWarnings({ endpoints }: Manifest): Localized[] {
  return Object.entries(endpoints).flatMap(([model, { rejectedParameters: rejected }]) =>
    Array.isArray(rejected) && rejected.includes("temperature")
      ? {
          en: `${model} takes no temperature, so its replies vary more from run to run.`,
          zh: `${model} 不接受 temperature 参数，因此每次运行的结果波动更大。`,
        }
      : [],
  );
}
