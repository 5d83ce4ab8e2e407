import type { Cause } from "../../diagnosis/causes.js";

/** The name under which the share of cases that pass stands beside the metrics. */
export const PASS_RATE = "passRate";

/** How one score moved, over the cases that both runs scored. */
export interface Difference {
  metric: string;
  /** Null for all cases together. */
  category: string | null;
  pairs: number;
  before: number;
  after: number;
  /** `after - before`, with its 95% interval. */
  change: number;
  low: number;
  high: number;
  /** How many cases moved each way. */
  worsened: number;
  improved: number;
  /** For the pass rate it is one-sided, in the direction of the change. For a metric it is two-sided. */
  p: number;
  /** After Holm's correction. */
  adjustedP: number;
  verdict: "worse" | "better" | "no_clear_change";
}

/** A case that went from pass to fail, or back. */
export interface MovedCase {
  id: string;
  category: string;
  /** On the side where it failed. */
  cause: Cause;
  /** Set on the first cases of each list. A baseline file holds no answers. */
  question?: string;
  answerBefore?: string;
  answerAfter?: string;
}

/** A group whose passing cases broke more often than the others did. */
export interface Cluster {
  field: "category" | "tag";
  value: string;
  broken: number;
  /** Its cases that passed in the baseline. */
  of: number;
  adjustedP: number;
}

/** The cases that differ between two versions of a dataset, by id. None of them is paired. */
export interface DatasetChanges {
  added: string[];
  removed: string[];
  /** `fields` is known when the baseline is a run's folder. */
  edited: { id: string; fields?: string[] }[];
}

/** Something that differs between two runs: the dataset, corpus, judge, prompts, checks, commit, or a declared version. */
export interface SetupChange {
  what: string;
  from: string | null;
  to: string | null;
}

/** What running the broken and the mended cases once more showed. */
export interface Repeat {
  cases: number;
  stillBroken: number;
  stillMended: number;
  confirmed: boolean;
}

export interface Comparison {
  runId: string;
  baselineId: string;
  /** Cases with the same id, question and labels in both runs. */
  paired: number;
  dataset: DatasetChanges;
  setup: SetupChange[];
  /** What was not compared, because a different judge or different checks decided it. */
  leftOut?: { reason: "judge" | "checks"; metrics: string[] };
  /** Metrics that only one of the runs has. */
  unshared?: string[];
  /** Metrics that now apply to clearly fewer of the paired cases than in the baseline. */
  dwindled: string[];
  /** Overall first, then by category. Empty when the pass rate was left out. */
  passRate: Difference[];
  metrics: Difference[];
  /** The pass rate against a fixed earlier run, which shows a slow slide. */
  anchor?: { runId: string; passRate: Difference[] };
  broken: MovedCase[];
  mended: MovedCase[];
  /** Most frequent first. */
  causeMoves: { from: Cause | "pass"; to: Cause | "pass"; cases: number }[];
  /** Empty when the broken cases are scattered. */
  clusters: Cluster[];
  /** The smallest overall drop in pass rate that is caught four times in five. Null when none would be. */
  detectableDrop: number | null;
  repeat?: Repeat;
}
