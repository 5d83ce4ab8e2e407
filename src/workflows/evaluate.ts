import type { Summary } from "../analysis/summary.js";
import { openDataset } from "../dataset/open-dataset.js";
import { withOpenPipeline } from "../run/open-pipeline.js";
import { coordinate } from "../run/queue/coordinator.js";
import { type RecordOptions, recordRun } from "../run/record-run.js";
import { costSoFar, findResumable } from "../run/resume-run.js";
import type { StoredRun } from "../run/stored-run.js";
import { checkGate } from "./gate/plan-gate.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "./load-pipeline.js";
import type { PipelineSettings } from "./pipeline.js";

interface RunOptions extends RecordOptions {
  /** Go on with the pipeline's newest unfinished run. If there is none, a new run starts. */
  resume?: boolean;
  /** The address of a Redis server, through which workers run the cases. */
  queue?: string;
}

export type EvaluateOptions = LoadOptions & RunOptions;

export interface Evaluation extends StoredRun {
  summary: Summary;
}

/** Runs a pipeline, stores the run and writes its reports. A failed gate is in `summary.gate`, and is not thrown. */
export async function evaluate(source: PipelineSource, options: EvaluateOptions = {}): Promise<Evaluation> {
  return evaluateSettings(await loadPipeline(source, options), options);
}

interface SharedOptions extends RunOptions {
  /** What the same command has cost already, which counts towards the spending cap. */
  spent?: number;
  /** The run to go on with, where the caller has chosen it. */
  resumed?: StoredRun;
}

export async function evaluateSettings(settings: PipelineSettings, options: SharedOptions): Promise<Evaluation> {
  const dataset = await openDataset(settings.dataset, settings);
  const resumed =
    options.resumed ?? (options.resume ? await findResumable(settings.out, settings.name ?? dataset.name) : undefined);
  const spent = (options.spent ?? 0) + (resumed && settings.maxCost ? await costSoFar(resumed) : 0);
  // The tables and reports are loaded while the first replies are awaited, and not before the first request.
  const publishing = (): Promise<typeof import("./publish-run.js")> => import("./publish-run.js");
  setTimeout(publishing, 500).unref();
  const { queue: url } = options;
  // A coordinator calls no model and no system itself.
  const run = await withOpenPipeline(settings, { dataset, spent, dryRun: url !== undefined }, async (pipeline) => {
    await checkGate(settings, pipeline.manifest, dataset);
    const { runId } = (resumed ?? pipeline).manifest;
    const executor = url === undefined ? undefined : await coordinate(pipeline, { url, runId, spent });
    return recordRun(pipeline, { ...options, resumed, executor }).finally(() => executor?.close?.());
  });
  const { publishRun } = await publishing();
  return { ...run, summary: await publishRun(run, settings) };
}
