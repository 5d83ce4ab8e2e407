import type { Term } from "./read-terms.js";
import type { Sentence } from "./sources.js";

const HEDGE = /(?:about|around|approximately|roughly|nearly|almost|over|than|under|some|约|近|超过|逾)\s?[$€£¥]?$/i;

/** "About 1.3 million" is a fair reading of 1,310,000. */
export function roundsTo(exact: Term, rounded: Term, claim: Sentence): boolean {
  const text = claim.text.normalize("NFKC");
  const isHedged =
    HEDGE.test(text.slice(Math.max(0, rounded.start - 16), rounded.start)) || /[多余]/.test(text.charAt(rounded.end));
  if (!isHedged || exact.kind !== "number") return false;
  const decimals = rounded.term.split(".")[1]?.length;
  const step = decimals ? 10 ** -decimals : 10 ** (rounded.term.length - rounded.term.replace(/0+$/, "").length);
  const gap = Math.abs(Number(exact.term) - Number(rounded.term));
  return gap < step && gap <= 0.1 * Number(exact.term);
}
