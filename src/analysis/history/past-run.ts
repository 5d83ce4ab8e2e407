import type { Language } from "../../text/language.js";
import type { RunIdentity } from "../compare/snapshot.js";
import type { Gate, GroupSummary } from "../summary.js";

export interface Scores extends Pick<GroupSummary, "cases" | "passRate" | "pass"> {
  means: GroupSummary["metrics"];
}

/** What the history keeps of a finished run. */
export interface PastRun extends RunIdentity, Scores {
  dir: string;
  startedAt: string;
  language: Language;
  status: Gate["status"];
  rules: Gate["rules"];
  categories: Record<string, Scores>;
  /** The ids of its baseline and its anchor. */
  comparedWith: string[];
  /** It showed a drop that a repeat did not confirm. */
  unconfirmed: boolean;
  /** The user declared it the new normal, with `ragtriage baseline`. */
  accepted: boolean;
}

export function isPassing({ status, unconfirmed, accepted }: PastRun): boolean {
  return accepted || ((status === "pass" || status === "review") && !unconfirmed);
}

/**
 * The runs that may stand for "normal", oldest first: those that passed, from the last accepted run on. A run that was
 * held to no baseline passes whatever it scores, so it counts only when there is nothing better.
 */
export function normalRuns(history: PastRun[]): PastRun[] {
  const start = history.findLastIndex(({ accepted }) => accepted);
  const passing = history.slice(Math.max(0, start)).filter(isPassing);
  const used = new Set(history.flatMap(({ comparedWith }) => comparedWith));
  const tested = passing.filter((run) => run.accepted || run.comparedWith.length > 0 || used.has(run.runId));
  return tested.length > 0 ? tested : passing.slice(-1);
}
