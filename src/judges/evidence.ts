// Passages are numbered from 0 in the order that the judge was given them: the ranked ones, then any grounding text.

export interface Evidence {
  /** The judge that gave it: for a cascade, the tier that had the last word. */
  judge: string;
  /** The judge's estimate, from 0 to 1, that its verdicts here are right. */
  confidence?: number;
  /** From a panel: the share of votes that differ from the majority. */
  disagreement?: number;
  /** From a cascade: the tiers asked, in order, and for a sampled case whether the top tier agreed. */
  cascade?: { asked: string[]; topTier: string; auditAgreed?: boolean };
}

export interface ContextEvidence extends Evidence {
  /** One for each passage. */
  passages: { useful: boolean; reason?: string }[];
  /** One for each reference claim, with the passages that support or contradict it. */
  referenceClaims: { text: string; supportedBy: number[]; contradictedBy: number[] }[];
}

export type Stance = "answered" | "partly_answered" | "refused" | "asked_to_clarify";
export type Verdict = "supported" | "contradicted" | "unsupported";

export interface Citation {
  passage: number;
  /** A sentence of that passage, verbatim. */
  quote: string;
}

export interface Claim {
  text: string;
  /** Its place in `AnswerEvidence.sentences`, from 0. */
  sentence: number;
  onTopic: boolean;
  verdict: Verdict;
  citations: Citation[];
  reason?: string;
  /** The judge's estimate, from 0 to 1, that this verdict is right. */
  confidence?: number;
}

export interface AnswerEvidence extends Evidence {
  stance: Stance;
  /** What the question asks: at least one part. */
  parts: { text: string; addressed: boolean }[];
  /** The answer's sentences, without reasoning blocks or citation marks. */
  sentences: string[];
  claims: Claim[];
  /** The system did not say what its passages were, so the claims' verdicts mean nothing. */
  passagesUnknown?: boolean;
}

/** A: a consistent subset. B: a consistent superset. C: the same facts. D: a conflict. E: differences that do not matter. */
export type Grade = "A" | "B" | "C" | "D" | "E";

export interface ReferenceEvidence extends Evidence {
  claims: { text: string; essential: boolean; verdict: "covered" | "missed" | "contradicted"; reason?: string }[];
  grade: Grade;
}
