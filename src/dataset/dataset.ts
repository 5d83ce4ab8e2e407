import type { Language, Localized } from "../text/language.js";
import type { Case } from "./case.js";

/** A validated question set. Large ones stay on disk, and each call of `cases` streams them again. */
export interface Dataset {
  /** The file's name without its extension, or "cases" for an inline list. */
  name: string;
  size: number;
  /** Covers every case's fingerprint, in any order. */
  fingerprint: string;
  /** Covers the recorded fields too, so that resuming can tell that answers were edited. */
  contentFingerprint: string;
  /** The language of most questions. */
  language: Language;
  /** How many cases are of each kind. */
  counts: DatasetCounts;
  /** Which of the user's columns was read as which field, but for those under the field's own name. */
  columns: Record<string, string>;
  /** The same, with those. */
  allColumns: Record<string, string>;
  notices: Localized[];
  cases(): AsyncIterable<Case>;
}

export interface DatasetCounts {
  outOfScope: number;
  withReference: number;
  /** With `relevantIds` or `referenceContexts`. */
  withRelevanceLabels: number;
  withMustContain: number;
  withContexts: number;
  withGrounding: number;
  withAnswer: number;
}
