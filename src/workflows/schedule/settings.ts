import { z } from "zod";
import type { RunAgain } from "../../analysis/gate/repeat-scattered.js";
import type { UngatedSummary } from "../../analysis/summarise.js";
import type { GateFinding } from "../../analysis/summary.js";
import type { StoredRun } from "../../run/stored-run.js";
import type { Localized } from "../../text/language.js";

/** The further calls that a scheduled night makes before its verdict. */
export interface NightChecks {
  runAgain(summary: UngatedSummary): RunAgain;
  checkJudge(run: StoredRun, summary: UngatedSummary): Promise<{ findings: GateFinding[]; warnings: Localized[] }>;
}

export const scheduleSchema = z.strictObject({
  cron: z.string().trim().min(1).optional(),
  /** Such as "Asia/Shanghai". Without it, the machine's. */
  timezone: z.string().trim().min(1).optional(),
  /** How many runs to keep. Without it, none is ever deleted. */
  keep: z.int().positive().optional(),
  /** How many cases the judge is asked about afresh each night. Under 5 could never show a drift. */
  driftSample: z.union([z.literal(0), z.int().min(5).max(500)], "expected 0 for no check, or 5 to 500").default(20),
});
