import type { PairVerdict } from "../../judges/pairwise/judge-pair.js";
import type { Usage } from "../../models/call.js";
import type { Language, Localized } from "../../text/language.js";

/** One judge on two runs' answers to one case. Judges and runs are given by their places in the result's lists. */
export interface Judgement {
  id: string;
  judge: number;
  a: number;
  b: number;
  /** In characters. */
  lengths: [a: number, b: number];
  verdict: PairVerdict;
}

/** A mean with its 95% interval, over `cases` cases. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
  cases: number;
}

/** From the side of run `a`. */
export interface PairRecord {
  a: string;
  b: string;
  wins: number;
  ties: number;
  losses: number;
  errors: number;
  /** (wins + ties / 2) / (wins + ties + losses). */
  winRate: Estimate | null;
  /** The run that is ahead by more than chance. */
  better: string | null;
}

export interface Rating {
  run: string;
  rating: number;
  low: number;
  high: number;
}

export interface Biases {
  /** How often the judge picked what it was shown first, with a tie as half. 0.5 is no bias. */
  firstPicked: Estimate | null;
  /** How often swapping the answers changed the verdict. */
  orderChanged: Estimate | null;
  /** Of the wins between answers of clearly different length, the share that went to the longer. */
  longerWon: Estimate | null;
  /** How often an answer said twice beat the same answer said once. */
  paddedWon: Estimate | null;
  /** How much higher a win rate this judge gives its own family's runs than other families' judges do. 0 is no bias. */
  ownFamily: Estimate | null;
}

export interface JudgeResult {
  name: string;
  family?: string;
  fingerprint: string;
  pairs: PairRecord[];
  /** Best first. Null when the comparisons that succeeded do not link all runs. */
  ratings: Rating[] | null;
  biases: Biases;
}

/** `pairwise.json`. */
export interface PairwiseResult {
  formatVersion: 1;
  dir: string;
  /** Inconclusive when over 5% of a judge's comparisons of any two runs errored. */
  status: "done" | "inconclusive";
  language: Language;
  criterion?: string;
  promptsFingerprint: string;
  runs: { label: string; runId: string; family?: string }[];
  cases: number;
  judges: JudgeResult[];
  usage: Usage;
  notices: Localized[];
}
