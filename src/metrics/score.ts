import type { Localized } from "../text/language.js";
export type Score =
  | { status: "scored"; value: number; detail?: Localized }
  | { status: "not_applicable"; reason: string }
  | { status: "error"; cause: string };

export function scored(value: number): Score {
  return { status: "scored", value };
}

export function notApplicable(reason: string): Score {
  return { status: "not_applicable", reason };
}

export function scoreValue(score: Score | undefined): number | undefined {
  return score?.status === "scored" ? score.value : undefined;
}

/** What a table, a gate or a report needs to know about a metric. */
export interface MetricInfo {
  /** The stored key, such as "recall@5". */
  name: string;
  better: "higher" | "lower";
  /** Whether a model or a heuristic decides it, so that it is comparable only under one judge. */
  judged: boolean;
  /** One case that breaks it fails the gate. */
  smoke?: boolean;
  /** Of a rule or a rubric: a fingerprint of what it asks. Scores are comparable only where it is equal. */
  definition?: string;
}
