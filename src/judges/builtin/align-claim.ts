import type { Conflict } from "./conflict.js";
import { findConflict } from "./find-conflict.js";
import { findStrays } from "./find-strays.js";
import type { Question } from "./read-question.js";
import { beyond, coverage, presence, type Term, unionOf, weightOf } from "./read-terms.js";
import { closestSentences, type Sentence, type SourceSentence, type Sources, standsIn } from "./sources.js";

/** How a claim lines up with the passages. */
export interface Alignment {
  /** The few sentences that together hold most of it, the closest first. */
  evidence: SourceSentence[];
  isVerbatim: boolean;
  conflict?: Conflict;
  /** Its numbers, or the name that was asked for, where neither the passages nor the question give them. */
  strays: Term[];
}

const MOST_EVIDENCE = 3;

export function alignClaim(claim: Sentence, sources: Sources, question: Question): Alignment {
  const candidates =
    claim.terms.length > 0 ? closestSentences(claim.terms, sources, question.terms) : sources.sentences;
  const copied = candidates.find((source) => isCopiedFrom(claim, source));
  if (copied) return { evidence: [copied], isVerbatim: true, strays: [] };
  const evidence = claim.terms.length > 0 ? gatherEvidence(claim.terms, candidates, sources) : [];
  const strays = findStrays(claim, candidates, sources, question);
  const [closest] = evidence;
  const conflict = closest && findConflict(claim, evidence, unionOf([sources, question.bag]));
  // Passages may disagree with each other, and one that agrees is enough.
  const agreeing =
    conflict &&
    candidates.find(
      (source) =>
        coverage(claim.terms, source.bag) >= coverage(claim.terms, closest.bag) &&
        !findConflict(claim, [source], sources),
    );
  if (agreeing) return { evidence: [agreeing, ...evidence.slice(1)], isVerbatim: false, strays };
  return { evidence, isVerbatim: false, conflict, strays };
}

function isCopiedFrom(claim: Sentence, source: Sentence): boolean {
  const [first] = claim.terms;
  // The terms at either end may be read differently beside other words.
  const inner = claim.terms.slice(2, -1);
  if (inner.some(({ pairBefore }) => pairBefore !== undefined && !source.bag.has(pairBefore))) return false;
  if (first && coverage(claim.terms, source.bag) < 0.3) return false;
  // A copy that starts just after a "not" says the opposite.
  const dropsDenial =
    first?.afterNegation === 0 &&
    isWholeSentence(claim) &&
    claim.terms.length > 3 &&
    source.terms.some((term) => term.afterNegation === 1 && term.pairAfter === first.pairAfter);
  return !dropsDenial && standsIn(claim.text, source.text);
}

function isWholeSentence({ text }: Sentence): boolean {
  return /^\p{Lu}|[.。!！]$/u.test(text);
}

function gatherEvidence(
  terms: readonly Term[],
  candidates: readonly SourceSentence[],
  sources: Sources,
): SourceSentence[] {
  const evidence = candidates.slice(0, 1);
  let missing = beyond(terms, unionOf(evidence.map(({ bag }) => bag))).filter((term) => presence(term, sources) >= 0.5);
  while (evidence.length < MOST_EVIDENCE) {
    let best: { source: SourceSentence; rest: Term[] } | undefined;
    for (const source of candidates) {
      const rest = beyond(missing, source.bag);
      if (weightOf(rest) < (best ? weightOf(best.rest) : weightOf(missing) - 0.9)) best = { source, rest };
    }
    if (!best) break;
    evidence.push(best.source);
    missing = best.rest;
  }
  return evidence;
}
