import type { Conflict } from "./conflict.js";
import { type Bag, bagOf, beyond, coverage, isConcrete, type Term, weightOf } from "./read-terms.js";
import { roundsTo } from "./rounds-to.js";
import { type Sentence, wordingOf } from "./sources.js";

const LEAST_COPIED = 3.5;
const MOST_SWAPPED = 5.5;

/**
 * A claim that copies its source but for one stretch, where it has something else. This is how a swapped name shows
 * in Chinese, which has no capitals.
 */
export function swappedStretch(claim: Sentence, source: Sentence, nearby: Bag): Conflict | undefined {
  const opening = longestOpening(claim.terms, source.terms);
  const afterOpening = source.terms.slice(opening.end);
  const closing = longestOpening(claim.terms.slice(opening.length).toReversed(), afterOpening.toReversed());
  const claimed = claim.terms.slice(opening.length, claim.terms.length - closing.length);
  const found = afterOpening.slice(0, afterOpening.length - closing.end);
  const [first, other] = [claimed[0], found[0]];
  if (!first || !other || !isPhrase(claimed) || !isPhrase(found)) return undefined;
  if (weightOf(claim.terms) - weightOf(claimed) < LEAST_COPIED) return undefined;
  const isSwap =
    claimed.length === 1 && found.length === 1 && first.kind === "number" && other.kind === "number"
      ? claim.terms.length === source.terms.length &&
        coverage(claimed, bagOf(found)) === 0 &&
        !roundsTo(other, first, claim)
      : isNew(claimed, found, nearby) && concreteWeight(beyond(found, claim.bag)) >= 1;
  return isSwap
    ? { claimed: wordingOf(first, claim, claimed.at(-1)), found: wordingOf(other, source, found.at(-1)) }
    : undefined;
}

function isPhrase(terms: readonly Term[]): boolean {
  return weightOf(terms) <= MOST_SWAPPED && terms[0]?.clause === terms.at(-1)?.clause;
}

/** Two words that share a character, such as 员工 and 职工, are more often synonyms than rivals. */
function isNew(claimed: readonly Term[], found: readonly Term[], nearby: Bag): boolean {
  const shared = new Set(found.map(({ term }) => term));
  const fresh = beyond(claimed, nearby).filter(({ term, kind }) => kind !== "number" && !shared.has(term));
  const isWholeWord =
    claimed.length > 1 && fresh.length === claimed.length && fresh.every(({ kind }) => kind === "han");
  return concreteWeight(fresh) >= (isWholeWord ? 0.6 : Math.max(1.2, 0.7 * weightOf(claimed)));
}

function concreteWeight(terms: readonly Term[]): number {
  return weightOf(terms.filter(isConcrete));
}

/** The longest opening of the claim that stands unbroken in the source, and where it ends there. */
function longestOpening(claim: readonly Term[], source: readonly Term[]): { length: number; end: number } {
  let best = { length: 0, end: 0 };
  for (let start = 0; start + best.length < source.length; start++) {
    let length = 0;
    while (length < claim.length && claim[length]?.term === source[start + length]?.term) length++;
    // One term alone may match by chance, unless both begin with it.
    if (length > best.length && (length > 1 || start === 0)) best = { length, end: start + length };
  }
  return best;
}
