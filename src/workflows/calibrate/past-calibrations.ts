import { dirname, join } from "node:path";
import { z } from "zod";
import type { PastCalibrations } from "../../analysis/calibration/calibration-tally.js";
import type { CalibrationRecord } from "../../analysis/calibration/standings.js";
import { messageOf } from "../../errors.js";
import type { StoredRun } from "../../run/stored-run.js";
import { readStoredRows, updateStoredRows } from "./stored-rows.js";

const measured = { low: z.number(), high: z.number(), cases: z.number() };
const recordSchema = z.object({
  metric: z.string().optional(),
  judge: z.string(),
  runId: z.string(),
  judgedAt: z.iso.datetime(),
  kappa: z.number().nullable(),
  reading: z.enum(["good", "acceptable", "poor", "unknown"]),
  cases: z.number(),
  fingerprints: z.object({ judge: z.string(), prompts: z.string(), checks: z.string() }).partial(),
  corrected: z.object({ mean: z.number(), judgeMean: z.number(), ...measured }).optional(),
  judgeConfidence: z
    .object({
      error: z.number(),
      cases: z.number(),
      bins: z.array(z.object({ confidence: z.number(), accuracy: z.number(), ...measured })),
    })
    .optional(),
});

function pathOf({ dir }: StoredRun): string {
  return join(dirname(dir), "calibrations.jsonl");
}

/** A damaged file must not cost a finished run its reports. */
export async function pastCalibrations(run: StoredRun): Promise<PastCalibrations> {
  try {
    return { records: await readStoredRows(pathOf(run), recordSchema) };
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    const en = `The judge's calibrations cannot be read. Delete the file and calibrate again. ${cause}`;
    return { records: [], problem: { en, zh: `无法读取评审的校准记录，请删除该文件后重新校准。${cause}` } };
  }
}

export async function keepCalibration(run: StoredRun, record: CalibrationRecord): Promise<void> {
  await updateStoredRows<CalibrationRecord>(pathOf(run), recordSchema, (records) => [
    ...records.filter(({ runId, metric }) => runId !== record.runId || metric !== record.metric),
    record,
  ]);
}
