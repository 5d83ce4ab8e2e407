import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { writeAtomically } from "../../files/write-atomically.js";

const FILE = "schedule.json";

const stateSchema = z.object({
  /** Every time due up to this one has had its run. */
  coveredUntil: z.iso.datetime().optional(),
  /** Set while a night runs, so it is still set after an interruption. */
  runningSince: z.iso.datetime().optional(),
  /** What has been reported and has not yet recovered. */
  alarm: z.enum(["regression", "outage"]).optional(),
  /** The last night's failed deliveries. */
  undelivered: z.array(z.string()).optional(),
});

type ScheduleState = z.output<typeof stateSchema>;

/** `dir` is the pipeline's folder of runs. Without a readable state, the schedule starts afresh. */
export function readState(dir: string): Promise<ScheduleState> {
  return readFile(join(dir, FILE), "utf8")
    .then((text) => stateSchema.parse(JSON.parse(text)))
    .catch(() => ({}));
}

export async function updateState(dir: string, change: ScheduleState): Promise<void> {
  await writeAtomically(join(dir, FILE), `${JSON.stringify({ ...(await readState(dir)), ...change }, null, 2)}\n`);
}
