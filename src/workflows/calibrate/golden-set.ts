import { dirname } from "node:path";
import { z } from "zod";
import type { JudgedCase } from "../../analysis/calibration/judged-cases.js";
import type { Scale } from "../../analysis/calibration/label.js";
import { InputError } from "../../errors.js";
import { pipelineDir } from "../../run/store/find-runs.js";
import type { StoredRun } from "../../run/stored-run.js";
import { groupBy } from "../../stats/agreement/totals.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { LabelRow } from "./read-labels.js";
import { byAnswer, onScale } from "./settle-labels.js";
import { readStoredRows, updateStoredRows } from "./stored-rows.js";

const value = z.union([z.string(), z.number()]);
const goldenSchema = z.looseObject({
  id: z.string(),
  rater: z.string(),
  label: value,
  answerFingerprint: z.string(),
  draw: z.string(),
  // Kept, since the run may be deleted. Unknown for an answer that the run did not have.
  question: z.string().optional(),
  answer: z.string().optional(),
  /** What this rater said before. */
  earlier: z.array(value).optional(),
  /** The sets of answers that it was drawn from at random. */
  sampledFrom: z.array(z.string()).optional(),
});
type GoldenLabel = z.output<typeof goldenSchema>;

export interface GoldenSet {
  path: string;
  size: number;
  /** The labels of this very answer to this question. */
  labelsOf(one: JudgedCase): (GoldenLabel & { drawn: boolean })[];
  /** The rows given that are not of one of the run's answers. */
  strays: LabelRow[];
}

/** Adds the rows to the pipeline's golden set. Each metric and scale has a file of its own. */
export async function openGoldenSet(
  run: StoredRun,
  cases: JudgedCase[],
  { rows, metric, scale }: { rows: LabelRow[]; metric?: string; scale?: Scale },
): Promise<GoldenSet> {
  const path = pipelineDir(dirname(run.dir), `${["golden", metric ?? [], scale ?? []].flat().join("-")}.jsonl`);
  const byDraw = new Map(cases.map((one) => [one.draw, one]));
  const caseOf = ({ draw, answerFingerprint, question }: LabelRow): JudgedCase | undefined => {
    const found = byDraw.get(draw);
    if (question !== undefined && question !== found?.question) return undefined;
    return !answerFingerprint || answerFingerprint === found?.answerFingerprint ? found : undefined;
  };
  const strays = rows.filter((row) => !caseOf(row));
  if (strays[0] && strays.length === rows.length) {
    throw new InputError(
      `No label is of an answer in the run ${run.manifest.runId} (the first: ${strays[0].where}, id ${strays[0].id}). Name the run that was labelled.`,
    );
  }
  const answers = fingerprint(cases.map(({ draw, answerFingerprint }) => draw + answerFingerprint));
  // The answers that stayed the same since another run's sample are no random sample of this one.
  const sampleIsWhole = !strays.some(({ sampled }) => sampled);
  const tied = rows.map((row) => ({
    ...row,
    label: onScale(row.label, scale, row.where),
    answerFingerprint: row.answerFingerprint ?? caseOf(row)?.answerFingerprint,
  }));
  const added = byAnswer(tied)
    .flat()
    .flatMap((row): GoldenLabel[] => {
      const { rater, label, answerFingerprint, draw } = row;
      const { id = row.id, question = row.question, answer } = caseOf(row) ?? {};
      const sampledFrom = row.sampled && sampleIsWhole ? [answers] : undefined;
      return answerFingerprint ? [{ id, rater, label, answerFingerprint, draw, question, answer, sampledFrom }] : [];
    });
  const golden = await (added.length > 0
    ? updateStoredRows(path, goldenSchema, (held) => merge(held, added))
    : readStoredRows(path, goldenSchema));

  const index = groupBy(golden, ({ draw, answerFingerprint }) => draw + answerFingerprint);
  const labelsOf: GoldenSet["labelsOf"] = ({ draw, answerFingerprint, question }) =>
    (index.get(draw + answerFingerprint) ?? [])
      .filter((one) => (one.question ?? question) === question)
      .map((one) => ({
        ...one,
        label: onScale(one.label, scale, path),
        drawn: one.sampledFrom?.includes(answers) ?? false,
      }));
  return { path, size: golden.length, labelsOf, strays };
}

function merge(held: GoldenLabel[], added: GoldenLabel[]): GoldenLabel[] {
  const keyOf = ({ draw, answerFingerprint, rater }: GoldenLabel): string => draw + answerFingerprint + rater;
  const index = groupBy(held, keyOf);
  const fresh = added.filter((next) => {
    const same = index
      .get(keyOf(next))
      ?.find(({ question }) => !question || !next.question || question === next.question);
    if (!same) return true;
    if (same.label !== next.label) same.earlier = [...(same.earlier ?? []), same.label];
    if (next.sampledFrom) same.sampledFrom = [...new Set([...(same.sampledFrom ?? []), ...next.sampledFrom])];
    same.label = next.label;
    same.question ??= next.question;
    same.answer ??= next.answer;
    return false;
  });
  return [...held, ...fresh];
}
