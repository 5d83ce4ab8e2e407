import { type CaseRecord, resultOf } from "../../analysis/compare/snapshot.js";
import type { Case } from "../../dataset/case.js";
import { InputError, messageOf } from "../../errors.js";
import { createJudge } from "../../judges/create-judge.js";
import { type Call, plainCall } from "../../models/call.js";
import { createModelHub } from "../../models/model-hub.js";
import { CaseMeter } from "../../run/case-meter.js";
import { withOpenPipeline } from "../../run/open-pipeline.js";
import { costOf } from "../../run/resume-run.js";
import { runCase } from "../../run/run-case.js";
import { runCases } from "../../run/run-cases.js";
import { cacheDirOf } from "../../run/store/find-runs.js";
import type { StoredRun } from "../../run/stored-run.js";
import { redactSecrets } from "../../text/redact.js";
import { type EvaluateOptions, type Evaluation, evaluateSettings } from "../evaluate.js";
import { LAST_PASSING } from "../gate/open-baseline.js";
import { loadPipeline } from "../load-pipeline.js";
import type { PipelineSettings } from "../pipeline.js";
import { checkDrift } from "./check-drift.js";
import type { NightChecks } from "./settings.js";

/** A run as a scheduled night makes it: always against a baseline, with scattered drops repeated and the judge checked. */
export async function evaluateNight(path: string, options: EvaluateOptions): Promise<Evaluation> {
  const given = await loadPipeline(path, options);
  const { signal } = options;
  const night: NightChecks = {
    runAgain: (summary) => (ids) => runAgain(given, new Set(ids), costOf(summary.usage), signal),
    checkJudge: (run, summary) => checkJudge(given, run, costOf(summary.usage), signal),
  };
  const settings = { ...given, baseline: given.baseline ?? LAST_PASSING, night };
  try {
    return await evaluateSettings(settings, options);
  } catch (error) {
    // The pipeline or the dataset may have changed since the interruption.
    if (options.resume && error instanceof InputError) return evaluateSettings(settings, { ...options, resume: false });
    throw error;
  }
}

/** The cache would only give the same verdict back, and the noise may be the judge's. */
class FreshMeter extends CaseMeter {
  override callFor(stage: string): Call {
    return { ...super.callFor(stage), fresh: true };
  }
}

function runAgain(
  settings: PipelineSettings,
  ids: Set<string>,
  spent: number,
  signal: AbortSignal | undefined,
): Promise<Map<string, CaseRecord["result"]>> {
  return withOpenPipeline(settings, { spent }, async (pipeline) => {
    async function* chosen(): AsyncGenerator<Case> {
      for await (const testCase of pipeline.dataset.cases()) if (ids.has(testCase.id)) yield testCase;
    }
    const results = new Map<string, CaseRecord["result"]>();
    await runCases(chosen(), {
      window: pipeline.window,
      signal,
      run: (testCase, meter) => runCase(pipeline, testCase, new FreshMeter(meter.callFor("").signal)),
      onResult: (result) => results.set(result.id, resultOf(result)),
    });
    return results;
  });
}

async function checkJudge(
  settings: PipelineSettings,
  run: StoredRun,
  spent: number,
  signal: AbortSignal | undefined,
): ReturnType<NightChecks["checkJudge"]> {
  const size = settings.schedule.driftSample;
  if (!settings.judge || !run.manifest.judge || size === 0) return { findings: [], warnings: [] };
  const models = createModelHub({ ...settings, spent, cacheDir: cacheDirOf(settings.out) });
  const judge = await createJudge(settings.judge, { ...settings, models });
  try {
    // A judge that runs here changes only with its fingerprint.
    const finding = judge.models.length > 0 && (await checkDrift(run, judge, size, plainCall(signal)));
    return { findings: finding ? [finding] : [], warnings: [] };
  } catch (error) {
    signal?.throwIfAborted();
    const message = { en: "The judge could not be checked for drift.", zh: "未能检查评审是否漂移。" };
    // The reason stays out of the finding, which is sent to webhooks.
    const reason = redactSecrets(messageOf(error));
    const warning = { en: `${message.en} ${reason}`, zh: `${message.zh}${reason}` };
    return { findings: [{ rule: "drift", effect: "review", message }], warnings: [warning] };
  } finally {
    await judge.close?.();
    await models.close();
  }
}
