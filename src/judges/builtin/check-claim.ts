import { detectLanguage, type Localized } from "../../text/language.js";
import type { Verdict } from "../evidence.js";
import { alignClaim } from "./align-claim.js";
import { type ClaimFeatures, claimFeatures } from "./claim-features.js";
import { describeConflict } from "./conflict.js";
import type { Question } from "./read-question.js";
import { beyond, type Term } from "./read-terms.js";
import { type Sentence, type SourceSentence, type Sources, wordingOf } from "./sources.js";
import { BROKEN_RULE_DOUBT, WEIGHTS } from "./weights.js";

export interface Check {
  verdict: Verdict;
  /** The chance that the passages do not support the claim. */
  doubt: number;
  evidence: SourceSentence[];
  reason?: string;
}

/** Rules cannot be surer than this: people disagree with even a word-for-word copy now and then. */
const LEAST_DOUBT = 0.02;
const MOST_QUOTED = 6;

export function checkClaim(claim: Sentence, sources: Sources, question: Question): Check {
  const alignment = alignClaim(claim, sources, question);
  const { evidence, isVerbatim, conflict, strays } = alignment;
  if (isVerbatim) return { verdict: "supported", doubt: LEAST_DOUBT, evidence };
  const weighed = evidence.length > 0 ? doubtFrom(claimFeatures(claim, alignment, sources, question)) : 1;
  const isRuledOut = conflict !== undefined || strays.length > 0;
  const doubt = Math.min(1 - LEAST_DOUBT, Math.max(weighed, isRuledOut ? BROKEN_RULE_DOUBT : LEAST_DOUBT));
  if (doubt <= 0.5) return { verdict: "supported", doubt, evidence };
  const language = detectLanguage(claim.text);
  if (conflict) return { verdict: "contradicted", doubt, evidence, reason: describeConflict(conflict, claim.text) };
  const missing = strays.length > 0 ? strays : beyond(claim.terms, sources);
  return { verdict: "unsupported", doubt, evidence, reason: describeGap(missing, claim)[language] };
}

/** Logistic regression. */
function doubtFrom(features: ClaimFeatures): number {
  const names = Object.keys(WEIGHTS) as (keyof ClaimFeatures)[];
  return 1 / (1 + Math.exp(-names.reduce((sum, name) => sum + WEIGHTS[name] * features[name], 0)));
}

function describeGap(missing: readonly Term[], claim: Sentence): Localized {
  const stretches: Term[] = [];
  for (const term of missing) {
    const last = stretches.at(-1);
    if (last && term.start - last.end <= (term.kind === "han" ? 0 : 1)) last.end = term.end;
    else stretches.push({ ...term });
  }
  const words = stretches.slice(0, MOST_QUOTED).map((stretch) => wordingOf(stretch, claim));
  if (words.length === 0) return { en: "No passage puts these words together.", zh: "没有段落把这些内容放在一起说。" };
  return { en: `Not in the passages: ${words.join(", ")}.`, zh: `段落中没有：${words.join("、")}。` };
}
