import { z } from "zod";
import { agreementWarnings, FEWEST_LABELLED } from "../../analysis/calibration/calibration-wording.js";
import { judgeAgreement } from "../../analysis/calibration/judge-agreement.js";
import type { JudgeCalibration } from "../../analysis/calibration/judge-calibration.js";
import { type JudgedCase, judgedCases } from "../../analysis/calibration/judged-cases.js";
import type { Scale } from "../../analysis/calibration/label.js";
import { type RaterAgreement, raterAgreement, readKappa } from "../../analysis/calibration/rater-agreement.js";
import { InputError, parseInput } from "../../errors.js";
import { openRun } from "../../run/store/find-runs.js";
import type { StoredRun } from "../../run/stored-run.js";
import type { Localized } from "../../text/language.js";
import { remakeReports } from "../remake-reports.js";
import { type GoldenSet, openGoldenSet } from "./golden-set.js";
import { keepCalibration } from "./past-calibrations.js";
import { type LabelRow, readLabels } from "./read-labels.js";
import { byAnswer, withAnyLabels } from "./settle-labels.js";

const optionsSchema = z.strictObject({
  labels: z.array(z.string()).default([]),
  encoding: z.string().optional(),
  metric: z.string().optional(),
  scale: z
    .tuple([z.int(), z.int()])
    .refine(
      ([lowest, highest]) => lowest < highest && highest - lowest <= 100,
      "the lowest level first, and at most 100 below the highest",
    )
    .optional(),
  out: z.string().optional(),
});
export type CalibrateOptions = z.input<typeof optionsSchema>;

/** How far the people in these files agree with each other. Nothing is stored. */
export async function compareRaters(
  labels: string[],
  { encoding }: { encoding?: string } = {},
): Promise<RaterAgreement> {
  return raterAgreement(byAnswer(withAnyLabels(await readAll(labels, encoding))));
}

/** Adds the labels to the golden set, holds the run's judge against all that fit, and makes the run's reports again. */
export async function calibrate(name: string, options: CalibrateOptions = {}): Promise<JudgeCalibration> {
  const { run, judge, cases, golden, metric, scale } = await openLabelledRun(name, options);
  const scored = cases.map((one) => ({ ...one, labels: golden.labelsOf(one) }));
  const labelled = scored.map(({ labels }) => labels).filter((labels) => labels.length > 0);
  const { runId, startedAt, fingerprints, language } = run.manifest;
  if (labelled.length === 0) {
    throw new InputError(
      `No answer that the judge scored in the run ${runId} has a label in ${golden.path}. Label some in its report.html, or in a sheet from --export FILE, and pass them with --labels FILE.`,
    );
  }
  const agreement = judgeAgreement(
    scored.map(({ labels, ...one }) => ({
      ...one,
      levels: labels.map(({ label }) => (scale ? Number(label) : Number(label === "pass"))),
      drawn: labels.some(({ drawn }) => drawn),
    })),
    scale,
  );
  // The queue's hard cases understate the judge, so a large enough random sample speaks for it alone.
  const basis = agreement.sample.cases >= FEWEST_LABELLED ? agreement.sample : agreement;
  const kappa = scale ? basis.quadraticKappa : basis.kappa;
  const standing = { metric, judge, runId, judgedAt: startedAt, kappa, reading: readKappa(kappa), cases: basis.cases };
  const { corrected, judgeConfidence } = agreement;
  const judged = { judge: fingerprints.judge, prompts: fingerprints.prompts, checks: fingerprints.checks };
  await keepCalibration(run, { ...standing, fingerprints: judged, corrected, judgeConfidence });
  const { summary } = await remakeReports(run.dir);
  const warnings = [
    ...strayWarnings(golden.strays),
    ...agreementWarnings(agreement),
    ...(summary.calibration?.warnings ?? []),
  ];
  const { path, size } = golden;
  return {
    dir: run.dir,
    language,
    standing,
    ...agreement,
    ...raterAgreement(labelled),
    golden: { path, labels: size },
    warnings,
  };
}

interface LabelledRun {
  run: StoredRun;
  judge: string;
  /** Those that the judge scored. */
  cases: (JudgedCase & { score: number })[];
  golden: GoldenSet;
  metric?: string;
  scale?: Scale;
}

export async function openLabelledRun(name: string, options: CalibrateOptions): Promise<LabelledRun> {
  const { labels, encoding, metric, scale, out } = parseInput(optionsSchema, options, "calibrate");
  if (scale && metric === undefined)
    throw new InputError("--scale needs --metric, the score that the levels stand for.");
  const run = await openRun(name, { out });
  const { runId, judge, metrics } = run.manifest;
  if (!judge)
    throw new InputError(`The run ${runId} had no judge. Give it one with "ragtriage rescore ${runId} --judge SPEC".`);
  const judgedMetrics = metrics.filter((one) => one.judged);
  const info = judgedMetrics.find((one) => one.name === metric);
  if (metric !== undefined && !info) {
    throw new InputError(
      `The judge of ${runId} scored no "${metric}". It scored ${judgedMetrics.map((one) => one.name).join(", ")}.`,
    );
  }
  const all = await judgedCases(run, { metric: info, graded: scale !== undefined });
  const golden = await openGoldenSet(run, all, { rows: await readAll(labels, encoding), metric, scale });
  const cases = all.flatMap(({ score, ...one }) => (score === undefined ? [] : { ...one, score }));
  return { run, judge: judge.name, cases, golden, metric, scale };
}

async function readAll(paths: string[], encoding?: string): Promise<LabelRow[]> {
  return (await Promise.all(paths.map((path) => readLabels(path, encoding)))).flat();
}

function strayWarnings(strays: LabelRow[]): Localized[] {
  const [first] = strays;
  if (!first) return [];
  return [
    {
      en: `Labels left out, since this run has no such id or another answer: ${strays.length}. The first: ${first.where}, id ${first.id}.`,
      zh: `有 ${strays.length} 条标注未计入，因为本次运行没有该 id 或回答不同。第一条：${first.where}，id ${first.id}。`,
    },
  ];
}
