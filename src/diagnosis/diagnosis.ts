import type { Localized } from "../text/language.js";
import type { BlamedStage, Cause } from "./causes.js";

export type Outcome = "pass" | "fail" | "unscored";

export interface Diagnosis {
  outcome: Outcome;
  /** This and the next four are set on a failed case. */
  stage?: BlamedStage;
  cause?: Cause;
  evidence?: Localized;
  advice?: Localized;
  /** The metrics whose checks failed. */
  failedChecks?: string[];
  /** The cause rests on the judge's view of usefulness alone: the case has no reference and no labels. */
  inferred?: boolean;
  /** Reasons to think that the case's labels are wrong, whatever its outcome. */
  doubts?: Localized[];
}

/** A failed case, generated again under other conditions. */
export interface Replay {
  /** `control` has the original passages, `right_passages` the labelled ones, and `larger_k` the first `k` results. */
  condition: "control" | "right_passages" | "no_passages" | "larger_k";
  k?: number;
  passageIds: string[];
  answer?: string;
  outcome: Outcome;
  cause?: Cause;
  error?: string;
}
