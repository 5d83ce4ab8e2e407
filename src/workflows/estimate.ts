import { addUsage, type Usage } from "../models/call.js";
import { CaseMeter } from "../run/case-meter.js";
import { passThrough } from "../run/case-pass.js";
import { withOpenPipeline } from "../run/open-pipeline.js";
import type { RecordOptions } from "../run/record-run.js";
import type { Language } from "../text/language.js";
import { checkGate } from "./gate/plan-gate.js";
import type { PipelineSettings } from "./pipeline.js";

export interface Estimate {
  pipeline: string;
  language: Language;
  cases: number;
  /** By stage. */
  usage: Record<string, Usage>;
  total: Usage;
  currency: string;
}

const NOTHING: Usage = { requests: 0, cacheHits: 0, promptTokens: 0, completionTokens: 0, cost: 0 };

/** What a run would ask of models, without calling any of them or the system under test. */
export function estimate(settings: PipelineSettings, options: RecordOptions = {}): Promise<Estimate> {
  return withOpenPipeline(settings, { dryRun: true }, async ({ plan, dataset, manifest }) => {
    await checkGate(settings, manifest, dataset);
    const meter = new CaseMeter(options.signal ?? new AbortController().signal);
    let done = 0;
    for await (const testCase of dataset.cases()) {
      options.signal?.throwIfAborted();
      await passThrough(plan, testCase, (stage) => meter.callFor(stage));
      options.onProgress?.(++done, dataset.size);
    }
    const { pipeline, language, currency } = manifest;
    const total = [...meter.usage.values()].reduce(addUsage, NOTHING);
    return { pipeline, language, cases: done, usage: Object.fromEntries(meter.usage), total, currency };
  });
}
