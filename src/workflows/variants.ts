import { withOpenPipeline } from "../run/open-pipeline.js";
import { costOf, findLast, findResumable } from "../run/resume-run.js";
import type { StoredRun } from "../run/stored-run.js";
import { type Estimate, estimate } from "./estimate.js";
import { type EvaluateOptions, type Evaluation, evaluateSettings } from "./evaluate.js";
import { checkGate } from "./gate/plan-gate.js";
import { loadVariants, type PipelineSource } from "./load-pipeline.js";
import type { PipelineSettings } from "./pipeline.js";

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

  const resumed = options.resume && variants.length > 1 ? await runsToResume(variants) : [];
  const evaluations: VariantEvaluation[] = [];
  let spent = 0;
  for (const [index, { variant, settings }] of variants.entries()) {
    const evaluation = await evaluateSettings(settings, { ...options, spent, resumed: resumed[index] });
    spent += costOf(evaluation.summary.usage);
    evaluations.push({ ...evaluation, variant });
  }
  return evaluations;
}

/** Where one variant is unfinished, the runs that the same command made of the others are not paid for again. */
async function runsToResume(variants: { settings: PipelineSettings }[]): Promise<(StoredRun | undefined)[]> {
  const find = (how: typeof findLast): Promise<(StoredRun | undefined)[]> =>
    Promise.all(variants.map(({ settings: { out, name = "" } }) => how(out, name)));
  const [unfinished, last] = await Promise.all([find(findResumable), find(findLast)]);
  const first = unfinished.findIndex((run) => run !== undefined);
  const since = unfinished[first]?.manifest.startedAt;
  if (since === undefined) return [];
  return last.map(
    (run, index) => unfinished[index] ?? (run && (index < first || run.manifest.startedAt > since) ? run : undefined),
  );
}

export async function estimateVariants(source: PipelineSource, options: EvaluateOptions = {}): Promise<Estimate[]> {
  const estimates: Estimate[] = [];
  for (const { settings } of await loadVariants(source, options)) estimates.push(await estimate(settings, options));
  return estimates;
}
