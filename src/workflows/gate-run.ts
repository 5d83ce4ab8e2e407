import { gate } from "../analysis/gate/gate.js";
import type { UngatedSummary } from "../analysis/summarise.js";
import type { Summary } from "../analysis/summary.js";
import type { StoredRun } from "../run/stored-run.js";
import type { PipelineSettings } from "./pipeline.js";

export async function gateRun(_run: StoredRun, summary: UngatedSummary, settings: PipelineSettings): Promise<Summary> {
  return { ...summary, gate: gate(summary, settings) };
}
