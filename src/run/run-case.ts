import type { Case } from "../dataset/case.js";
import { caseFingerprint } from "../dataset/case-fingerprint.js";
import { messageOf } from "../errors.js";
import type { Call } from "../models/call.js";
import { redactSecrets } from "../text/redact.js";
import type { CaseMeter } from "./case-meter.js";
import { type CasePass, passThrough } from "./case-pass.js";
import type { CaseResult } from "./case-result.js";
import { diagnoseCase } from "./diagnose/diagnose-case.js";
import type { ReplayPlan } from "./diagnose/plan-replay.js";
import { isRecorded, type Parts } from "./open-parts.js";
import { keptStages, type RunPlan } from "./plan-run.js";
import { SYSTEM_STAGES, seedsFrom } from "./seeds-from.js";

export interface Runner {
  plan: RunPlan;
  parts: Parts;
  replay?: ReplayPlan;
}

/** Stages that only pass data along. Their time is noise beside the others'. */
const UNTIMED = /^(?:score:|(?:contexts|ranking)$)/;

/**
 * Never throws for one case's fault: only an error that stops the run comes out.
 * With `earlier`, that result's passages and answer stand in for the system's.
 */
export async function runCase(
  runner: Runner,
  testCase: Case,
  meter: CaseMeter,
  earlier?: CaseResult,
): Promise<CaseResult> {
  const callFor = (stage: string): Call => meter.callFor(stage);
  const pass = await passThrough(runner.plan, testCase, callFor, { seeds: earlier && seedsFrom(earlier) });
  const { facts, run } = pass;
  const { diagnosis, deeper, replays } = await diagnoseCase(runner, pass, callFor, earlier?.evidence.deeper);
  const systemTimings = Object.entries(earlier?.timings ?? {}).filter(([stage]) => SYSTEM_STAGES.includes(stage));

  const kept = keptStages(runner.plan).filter((stage) => run.outputs.get(stage) !== undefined);
  const stages = kept.length > 0 ? Object.fromEntries(kept.map((stage) => [stage, run.outputs.get(stage)])) : undefined;
  const errors = Array.from(run.failures, ([stage, error]) => [stage, redactSecrets(messageOf(error))]);
  return {
    ...asAnswered(testCase, pass, runner),
    fingerprint: caseFingerprint(testCase),
    scores: facts.scores,
    diagnosis,
    evidence: { ...facts.evidence, deeper, stages },
    replays,
    timings: { ...Object.fromEntries(systemTimings), ...timingsOf(pass, meter, runner) },
    usage: meter.usage.size > 0 ? Object.fromEntries(meter.usage) : undefined,
    errors: errors.length > 0 ? Object.fromEntries(errors) : undefined,
  };
}

/** The case with the system's own passages and answer in place of any recorded ones. */
function asAnswered(testCase: Case, { output }: CasePass, { parts }: Runner): Case {
  const reply = output("generate") ?? output("system") ?? (isRecorded(parts) ? testCase : undefined);
  const contexts =
    output("contexts") ??
    output("system")?.contexts ??
    (parts.system || parts.live.retrieve ? undefined : testCase.contexts);
  return { ...testCase, contexts, answer: reply?.answer, grounding: reply?.grounding, confidence: reply?.confidence };
}

/** A call's own time in flight where it reports one, since a stage's clock also counts the wait for a free slot. */
function timingsOf({ run }: CasePass, meter: CaseMeter, { parts }: Runner): Record<string, number> {
  const readsTheRow = (stage: string): boolean =>
    (stage === "retrieve" && !parts.live.retrieve) ||
    (stage === "generate" && (!parts.live.generate || Boolean(parts.system)));
  const wasCached = (stage: string): boolean => meter.usage.get(stage)?.requests === 0;
  const timings: [string, number][] = [];
  for (const [stage, duration] of run.durations) {
    if (UNTIMED.test(stage) || readsTheRow(stage) || wasCached(stage) || run.outputs.get(stage) === undefined) continue;
    timings.push([stage, Math.round((meter.latency.get(stage) ?? duration) * 100) / 100]);
  }
  return Object.fromEntries(timings);
}
