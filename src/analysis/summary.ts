import type { Cause } from "../diagnosis/causes.js";
import type { Outcome } from "../diagnosis/diagnosis.js";
import type { Grade } from "../judges/evidence.js";
import type { Usage } from "../models/call.js";
import type { Localized } from "../text/language.js";
import type { CalibrationSummary } from "./calibration/calibration.js";
import type { Comparison } from "./compare/comparison.js";

/** A mean with its 95% interval. The three are null when nothing was scored. */
export interface MetricSummary {
  mean: number | null;
  low: number | null;
  high: number | null;
  scored: number;
  notApplicable: number;
  errors: number;
}

export interface GroupSummary {
  cases: number;
  /** pass / (pass + fail). */
  passRate: number | null;
  /** The pass rate with its interval and counts. */
  pass: MetricSummary;
  outcomes: Record<Outcome, number>;
  metrics: Record<string, MetricSummary>;
  /** Most frequent first. */
  causes: Partial<Record<Cause, number>>;
}

export interface GateFinding {
  rule: "errors" | "smoke" | "limit" | "regression" | "unconfirmed" | "metric" | "comparability" | "history" | "drift";
  /** `inconclusive`: too many errors to tell. */
  effect: "block" | "review" | "inconclusive";
  message: Localized;
}

export interface Gate {
  status: "pass" | "review" | "fail" | "inconclusive";
  findings: GateFinding[];
  /** How many limits and baselines the run was held to. With none, "pass" says only that it finished. */
  rules: number;
  /** A baseline is set, but no earlier run could serve as one. */
  awaitsBaseline?: true;
}

/** What generating the failed cases again showed. Each `recovered` is net of the control. */
export interface ReplaySummary {
  failures: number;
  /** Failures that passed when merely run again. */
  mendedByChance: number;
  rightPassages: { replayed: number; recovered: number };
  noPassages: { replayed: number; recovered: number };
  largerK?: { k: number; replayed: number; recovered: number };
  /** The findings in words, such as "Mending retrieval would recover 14 of 22 failures." */
  conclusions: Localized[];
}

/** How a cascade's questions were shared out. */
export interface CascadeSummary {
  /** Questions settled by each tier. */
  tiers: Record<string, number>;
  /** The share of questions that never reached the top tier, the checked sample counted as reaching it. */
  saving: number;
  /** The sample that the top tier checked, and how often it agreed. */
  audit: MetricSummary;
}

/** `summary.json`. */
export interface Summary extends GroupSummary {
  formatVersion: 1;
  runId: string;
  pipeline: string;
  judge: string | null;
  /** Cases in which any stage failed. */
  erroredCases: number;
  /** Cases whose labels are in doubt. */
  doubtfulCases: number;
  categories: Record<string, GroupSummary>;
  /** By field, then by value: the tables that `groupBy` asks for. */
  groups: Record<string, Record<string, GroupSummary>>;
  /** Mean recall and hit rate at each depth, up to the number of results that came back. */
  recallByK: { k: number; recall: number; hit: number }[];
  /** For each metric, how many scores fall in each tenth of 0 to 1. */
  distributions: Record<string, number[]>;
  grades?: Record<Grade, number>;
  /** Milliseconds, by stage. */
  latency: Record<string, { p50: number; p95: number; cases: number }>;
  usage: Record<string, Usage>;
  currency: string;
  replay?: ReplaySummary;
  cascade?: CascadeSummary;
  /** From a panel: the mean share of votes against the majority, and the cases with any. */
  panel?: { disagreement: number; splitCases: number };
  calibration?: CalibrationSummary;
  warnings: Localized[];
  comparison?: Comparison;
  gate: Gate;
}
