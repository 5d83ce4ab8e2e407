import { withOpenPipeline } from "../run/open-pipeline.js";
import { costOf } from "../run/resume-run.js";
import { type Estimate, estimate } from "./estimate.js";
import { type EvaluateOptions, type Evaluation, evaluateSettings } from "./evaluate.js";
import { checkGate } from "./gate/plan-gate.js";
import { loadVariants, type PipelineSource } from "./load-pipeline.js";

export interface VariantEvaluation extends Evaluation {
  /** Absent when the pipeline lists no variants. */
  variant?: string;
}

/** Evaluates each variant that a pipeline lists, one after another, or the pipeline itself if it lists none. */
export async function evaluateVariants(
  source: PipelineSource,
  options: EvaluateOptions = {},
): Promise<VariantEvaluation[]> {
  const variants = await loadVariants(source, options);
  // A mistake in the last variant should show before the first is paid for.
  for (const { settings } of variants.slice(1)) {
    await withOpenPipeline(settings, { dryRun: true }, ({ manifest, dataset }) =>
      checkGate(settings, manifest, dataset),
    );
  }

  const evaluations: VariantEvaluation[] = [];
  let spent = 0;
  for (const { variant, settings } of variants) {
    const evaluation = await evaluateSettings(settings, { ...options, spent });
    spent += costOf(evaluation.summary.usage);
    evaluations.push({ ...evaluation, variant });
  }
  return evaluations;
}

export async function estimateVariants(source: PipelineSource, options: EvaluateOptions = {}): Promise<Estimate[]> {
  const estimates: Estimate[] = [];
  for (const { settings } of await loadVariants(source, options)) estimates.push(await estimate(settings, options));
  return estimates;
}
