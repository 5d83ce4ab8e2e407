import type { Interval } from "../../stats/wilson-interval.js";
import type { Localized } from "../../text/language.js";
import type { Reliability } from "./reliability.js";

/** `unknown`: everyone gave one and the same label, so kappa is undefined. */
export type Reading = "good" | "acceptable" | "poor" | "unknown";

/** What has changed since the judge was checked. */
export type Staleness = "judge" | "prompts" | "checks" | "age";

/** The mean that people would give the whole run, from 0 to 1, with its 95% interval. */
export interface Corrected extends Interval {
  mean: number;
  /** The judge's own mean. */
  judgeMean: number;
  /** The randomly sampled cases that it rests on. */
  cases: number;
}

/** How far the judge agreed with people on one run. */
export interface Standing {
  /** The metric that people labelled. Without one, they labelled each case pass or fail. */
  metric?: string;
  judge: string;
  runId: string;
  /** When that run started. Checking old verdicts again does not make them fresh. */
  judgedAt: string;
  kappa: number | null;
  reading: Reading;
  cases: number;
  stale?: Staleness;
}

/** `calibration` in `summary.json`. */
export interface CalibrationSummary {
  /** The system's `confidence` against the share of its answers that passed. */
  system?: Reliability;
  /** The judge's confidence against the share of its verdicts that people agreed with. */
  judge?: Reliability;
  standings: (Standing & { corrected?: Corrected })[];
  /** The figures in words. */
  notes: Localized[];
  /** These are among the summary's warnings too. */
  warnings: Localized[];
}
