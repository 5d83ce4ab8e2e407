import type { Reviewable } from "../../analysis/review-queue.js";
import type { Summary } from "../../analysis/summary.js";
import type { Passage } from "../../dataset/passage.js";
import type { Cause } from "../../diagnosis/causes.js";
import type { Outcome } from "../../diagnosis/diagnosis.js";
import type { Grade } from "../../judges/evidence.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import type { Localized } from "../../text/language.js";

// What the writer puts in the page and the page's script reads.

export const MOST_CASES = 10_000;
export const MOST_MEGABYTES = 40;

/** The ids of the script elements that hold the data. The last two have a line of JSON an item, parsed on demand. */
export const BLOCKS = { report: "report-data", details: "case-details", passages: "passage-texts" } as const;

export interface PageData {
  manifest: Manifest;
  summary: Summary;
  /** Worst first. */
  rows: CaseRow[];
}

export type RowScore = number | "n/a" | "error";

/** What the case list needs to search, filter and sort. */
export interface CaseRow extends Pick<CaseResult, "id" | "question" | "category" | "tags" | "answer">, Reviewable {
  answerFingerprint: string;
  outcome: Outcome;
  cause?: Cause;
  errored?: true;
  doubtful?: true;
  /** A panel did not agree on it. */
  split?: true;
  grade?: Grade;
  /** Its values for each of the manifest's `groupBy` fields. */
  groups: string[][];
  /** In the order of the manifest's metrics. */
  scores: RowScore[];
}

/** The rest of a case. */
export interface CaseDetail
  extends Omit<CaseResult, "id" | "question" | "category" | "tags" | "answer" | "scores" | "contexts"> {
  /** Why a metric has no value. */
  unscored: Record<string, string>;
  /** What a metric said beside its value, such as why a rule broke. */
  remarks: [metric: string, remark: Localized][];
  /** A text that many cases retrieved is stored once, and `text` is its key. */
  contexts?: (Omit<Passage, "text"> & { text: number })[];
}
