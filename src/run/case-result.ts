import type { Case } from "../dataset/case.js";
import type { Diagnosis, Replay } from "../diagnosis/diagnosis.js";
import type { CaseEvidence } from "../diagnosis/facts.js";
import type { Score } from "../metrics/score.js";
import type { Usage } from "../models/call.js";

/** A line of `results.jsonl`: the case, with `contexts` and `answer` as the system gave them, and what was found. */
export interface CaseResult extends Case {
  /** Covers the question and its labels. */
  fingerprint: string;
  scores: Record<string, Score>;
  diagnosis: Diagnosis;
  evidence: CaseEvidence & {
    /** The outputs of other stages that ask to be kept, by stage name. */
    stages?: Record<string, unknown>;
  };
  replays?: Replay[];
  /** Milliseconds, by stage. */
  timings: Record<string, number>;
  usage?: Record<string, Usage>;
  /** What each failed stage said. A case with any counts as errored. */
  errors?: Record<string, string>;
}

/** In a replay too, though that does not make the case count as errored. */
export function hasAnyError({ errors, replays = [] }: CaseResult): boolean {
  return errors !== undefined || replays.some(({ error }) => error !== undefined);
}
