import type { CaseResult } from "../../run/case-result.js";
import type { Summary } from "../summary.js";

/** Works out some fields of a summary, seeing each result once. */
export interface Tally<Field extends keyof Summary> {
  add(result: CaseResult): void;
  finish(): Pick<Summary, Field>;
}
