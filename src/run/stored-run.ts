import type { CaseResult } from "./case-result.js";
import type { Manifest } from "./manifest.js";

/** A run's folder, opened. */
export interface StoredRun {
  dir: string;
  manifest: Manifest;
  /** Streams `results.jsonl` anew at each call, in the order in which the cases finished. */
  results(): AsyncIterable<CaseResult>;
}
