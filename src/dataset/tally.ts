import { fingerprint } from "../text/fingerprint.js";
import { detectLanguage, type Language } from "../text/language.js";
import type { Case } from "./case.js";
import { caseFingerprint } from "./case-fingerprint.js";
import type { DatasetCounts } from "./dataset.js";
import { relevanceGrades } from "./relevance-grades.js";

/** What is known of a dataset after one pass, in constant memory. */
export class Tally {
  size = 0;
  readonly counts: DatasetCounts = {
    outOfScope: 0,
    withReference: 0,
    withRelevanceLabels: 0,
    withMustContain: 0,
    withContexts: 0,
    withGrounding: 0,
    withAnswer: 0,
  };
  private chinese = 0;
  /** A sum, so that the order of the cases does not matter. */
  private sum = 0n;

  add(item: Case): void {
    this.size++;
    this.sum += BigInt(`0x${caseFingerprint(item)}`);
    if (detectLanguage(item.question) === "zh") this.chinese++;
    if (!item.answerable) this.counts.outOfScope++;
    if (item.reference) this.counts.withReference++;
    if (item.referenceContexts || relevanceGrades(item).size > 0) this.counts.withRelevanceLabels++;
    if (item.mustContain) this.counts.withMustContain++;
    if (item.contexts) this.counts.withContexts++;
    if (item.grounding) this.counts.withGrounding++;
    if (item.answer !== undefined) this.counts.withAnswer++;
  }

  get fingerprint(): string {
    return fingerprint(this.sum.toString());
  }

  get language(): Language {
    return this.chinese * 2 > this.size ? "zh" : "en";
  }
}
