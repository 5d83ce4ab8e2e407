import type { Seeds } from "../dag/stage-run.js";
import type { CaseResult } from "./case-result.js";
import { recordedReply } from "./stages/system-stages.js";

/** The stages that call the system under test. */
export const SYSTEM_STAGES = ["query", "retrieve", "rerank", "system", "generate"];

/** What the system said in an earlier result, or how it failed, so that it is not asked again. */
export function seedsFrom(earlier: CaseResult): Seeds {
  const { contexts, evidence, errors = {} } = earlier;
  const [message] = SYSTEM_STAGES.flatMap((stage) => errors[stage] ?? []);
  const failure = message === undefined ? undefined : new Error(message);
  const reply = recordedReply(earlier);
  return {
    contexts: contexts ?? failure,
    generate: reply ?? failure,
    ...(evidence.ranking || !contexts ? { ranking: evidence.ranking ?? failure } : {}),
  };
}
