import type { Manifest } from "../../run/manifest.js";
import { groupBy } from "../../stats/agreement/totals.js";
import type { CalibrationSummary, Corrected, Staleness, Standing } from "./calibration.js";
import type { Reliability } from "./reliability.js";

/** What is kept of a calibration, for later runs. */
export interface CalibrationRecord extends Omit<Standing, "stale"> {
  fingerprints: { judge?: string; prompts?: string; checks?: string };
  corrected?: Corrected;
  judgeConfidence?: Reliability;
}

export const FRESH_DAYS = 90;
const DAY = 86_400_000;

/** For the outcome and for each labelled metric: the run's own calibration, else the fullest fresh one, else the last. */
export function standingsFor(
  manifest: Manifest,
  records: readonly CalibrationRecord[],
): Pick<CalibrationSummary, "standings" | "judge"> {
  const relevant = records.filter(({ metric }) => !metric || manifest.metrics.some(({ name }) => name === metric));
  const chosen = [...groupBy(relevant, ({ metric }) => metric).values()].flatMap((group) => {
    const newestFirst = group.toSorted((a, b) => (a.judgedAt > b.judgedAt ? -1 : 1));
    const fresh = newestFirst.filter((record) => !stalenessOf(record, manifest)).sort((a, b) => b.cases - a.cases);
    return group.find(({ runId }) => runId === manifest.runId) ?? fresh[0] ?? newestFirst[0] ?? [];
  });
  return {
    standings: chosen.map((record) => {
      const { fingerprints: _, judgeConfidence: __, corrected, ...standing } = record;
      const own = record.runId === manifest.runId;
      return { ...standing, stale: stalenessOf(record, manifest), corrected: own ? corrected : undefined };
    }),
    judge: chosen.find((record) => record.judgeConfidence && !stalenessOf(record, manifest))?.judgeConfidence,
  };
}

function stalenessOf({ fingerprints, judgedAt }: CalibrationRecord, run: Manifest): Staleness | undefined {
  const changed = (["judge", "prompts", "checks"] as const).find((key) => fingerprints[key] !== run.fingerprints[key]);
  return changed ?? (Date.parse(run.startedAt) - Date.parse(judgedAt) > FRESH_DAYS * DAY ? "age" : undefined);
}
