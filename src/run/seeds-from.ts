import type { Seeds } from "../dag/stage-run.js";
import type { CaseResult } from "./case-result.js";
import type { Manifest } from "./manifest.js";
import { recordedReply } from "./stages/system-stages.js";

/** The stages that call the system under test. */
export const SYSTEM_STAGES = ["query", "retrieve", "rerank", "system", "generate"];

/** A stored result whose `errors` say only why the system gave no `contexts`, or no reply in `generate`. */
export function withSystemErrors(result: CaseResult, { stages }: Pick<Manifest, "stages">): CaseResult {
  if (!result.errors) return result;
  const failed = Object.entries(result.errors);
  const errorBehind = (...last: string[]): string | undefined => {
    const upstream = new Set(last);
    for (const { name, needs } of stages.toReversed()) {
      if (upstream.has(name)) for (const need of needs) upstream.add(need);
    }
    return failed.find(([stage]) => upstream.has(stage))?.[1];
  };
  const contexts = errorBehind("contexts", "retrieve", "rerank", "system");
  const generate = errorBehind("generate") ?? contexts;
  if (generate === undefined) return { ...result, errors: undefined };
  return { ...result, errors: contexts === undefined ? { generate } : { contexts, generate } };
}

/** What the system said in a result from `withSystemErrors`, or how it failed, so that it is not asked again. */
export function seedsFrom(earlier: CaseResult): Seeds {
  const { contexts, evidence, errors = {} } = earlier;
  const failure = (message?: string): Error | undefined => (message === undefined ? undefined : new Error(message));
  const reply = recordedReply(earlier);
  const kept = Object.entries(evidence.stages ?? {}).filter(([stage]) => SYSTEM_STAGES.includes(stage));
  return {
    ...Object.fromEntries(kept),
    ...(reply ? { system: { ...reply, contexts } } : {}),
    contexts: contexts ?? failure(errors.contexts),
    generate: reply ?? failure(errors.generate),
    ...(evidence.ranking || !contexts ? { ranking: evidence.ranking ?? failure(errors.contexts) } : {}),
  };
}
