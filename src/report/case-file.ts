import type { CaseResult } from "../run/case-result.js";

/** A report that is written while the results stream past: its text before, for and after the cases. */
export interface CaseFile {
  name: string;
  head: string;
  add(result: CaseResult): string;
  tail(): Iterable<string>;
}
