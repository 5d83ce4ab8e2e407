import type { MetricInfo } from "../metrics/score.js";
import type { Usage } from "../models/call.js";
import type { Language, Localized } from "../text/language.js";

export const FORMAT_VERSION = 1;

/** `run.json`: what was run, and on what. */
export interface Manifest {
  formatVersion: typeof FORMAT_VERSION;
  runId: string;
  pipeline: string;
  /** ISO 8601. A run with no `finishedAt` can be resumed. */
  startedAt: string;
  finishedAt?: string;
  /** Of a finished run. One with any can be resumed too, to try them again. */
  erroredCases?: number;
  /** The run whose answers this one scored again, without calling the system. */
  rescoredFrom?: string;
  language: Language;
  k: number;
  /** How many results were asked for. Absent when recorded rows were scored as they stand. */
  depth?: number;
  /** The pipeline's settings, without secrets. */
  settings: Record<string, unknown>;
  metrics: MetricInfo[];
  /** The stages that ran, each after those that it needs. */
  stages: { name: string; needs: string[] }[];
  dataset: { name: string; cases: number; columns: Record<string, string> };
  judge: { name: string; note?: Localized } | null;
  fingerprints: {
    dataset: string;
    /** The dataset with its recorded fields. */
    content: string;
    corpus?: string;
    /** Every setting that can change a result. */
    pipeline: string;
    judge?: string;
    prompts?: string;
    /** What decides pass or fail. Pass rates are comparable only where this is equal. */
    checks: string;
  };
  gitCommit?: string;
  /** As the pipeline declares them, such as its index, prompt and model. */
  versions: Record<string, string>;
  /** What was learnt about each model endpoint, by model name. */
  endpoints: Record<string, Record<string, unknown>>;
  currency: string;
  /** By stage, what was spent on attempts that were interrupted, or that errored and were tried again. */
  abandonedUsage?: Record<string, Usage>;
  /** The fields that tables are grouped by, beside the category. */
  groupBy: string[];
  notices: Localized[];
}
