import type { Conflict } from "./conflict.js";
import { findConflict } from "./find-conflict.js";
import { beyond, coverage, isPaired, presence, type Term, unionOf, weightOf } from "./read-terms.js";
import { roundsTo } from "./rounds-to.js";
import { closestSentences, type Sentence, type SourceSentence, type Sources, standsIn, wordingOf } from "./sources.js";

/** How a claim lines up with the passages. */
export interface Alignment {
  /** The few sentences that together hold most of it, the closest first. */
  evidence: SourceSentence[];
  isVerbatim: boolean;
  conflict?: Conflict;
  /** Its numbers that neither the passages nor the question give. */
  strayNumbers: Term[];
}

const MOST_EVIDENCE = 3;

export function alignClaim(claim: Sentence, sources: Sources, question: Sentence): Alignment {
  const candidates =
    claim.terms.length > 0 ? closestSentences(claim.terms, sources, question.terms) : sources.sentences;
  const copied = candidates.find((source) => isCopiedFrom(claim, source));
  if (copied) return { evidence: [copied], isVerbatim: true, strayNumbers: [] };
  const evidence = claim.terms.length > 0 ? gatherEvidence(claim.terms, candidates) : [];
  // Another passage may hold the same number by chance, so there it counts only beside one of its neighbours.
  const isGiven = (term: Term): boolean =>
    presence(term, question.bag) > 0 ||
    isPaired(term, sources) ||
    [term.term, term.root ?? term.term].some((key) =>
      sources.holding(key).some(({ passage }) => passage === evidence[0]?.passage),
    );
  const strayNumbers = claim.terms.filter(
    (term) =>
      term.kind === "number" &&
      !isOwnCount(term, claim) &&
      !isGiven(term) &&
      !candidates.some((source) => source.terms.some((exact) => roundsTo(exact, term, claim))),
  );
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
  if (agreeing) return { evidence: [agreeing, ...evidence.slice(1)], isVerbatim: false, strayNumbers };
  return { evidence, isVerbatim: false, conflict, strayNumbers };
}

/** "There are two ways" counts what the passages list, and need not be written in them. */
function isOwnCount(term: Term, claim: Sentence): boolean {
  return !term.unit && Number(term.term) <= 10 && claim.terms.length > 3 && !/\d/.test(wordingOf(term, claim));
}

function isCopiedFrom(claim: Sentence, source: Sentence): boolean {
  const [first] = claim.terms;
  if (first && claim.terms.length > 4 && coverage(claim.terms, source.bag) < 0.7) return false;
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

function gatherEvidence(terms: readonly Term[], candidates: readonly SourceSentence[]): SourceSentence[] {
  const evidence = candidates.slice(0, 1);
  let missing = beyond(terms, unionOf(evidence.map(({ bag }) => bag)));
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
