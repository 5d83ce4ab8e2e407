import type { Summary } from "../analysis/summary.js";
import { withOpenPipeline } from "../run/open-pipeline.js";
import { type RecordOptions, recordRun } from "../run/record-run.js";
import type { StoredRun } from "../run/stored-run.js";
import { type LoadOptions, loadPipeline, type PipelineSource } from "./load-pipeline.js";
import type { PipelineSettings } from "./pipeline.js";
import { publishRun } from "./publish-run.js";

export type EvaluateOptions = LoadOptions & RecordOptions;

export interface Evaluation extends StoredRun {
  summary: Summary;
}

/** Runs a pipeline, stores the run and writes its reports. A failed gate is in `summary.gate`, and is not thrown. */
export async function evaluate(source: PipelineSource, options: EvaluateOptions = {}): Promise<Evaluation> {
  return evaluateSettings(await loadPipeline(source, options), options);
}

export async function evaluateSettings(settings: PipelineSettings, options: RecordOptions): Promise<Evaluation> {
  const run = await withOpenPipeline(settings, {}, (pipeline) => recordRun(pipeline, options));
  return { ...run, summary: await publishRun(run, settings) };
}
