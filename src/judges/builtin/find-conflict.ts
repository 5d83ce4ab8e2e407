import type { Conflict } from "./conflict.js";
import { flippedNegation } from "./flipped-negation.js";
import { type Bag, beyond, coverage, presence, type Term, weightOf } from "./read-terms.js";
import { roundsTo } from "./rounds-to.js";
import { type Sentence, wordingOf } from "./sources.js";
import { swappedStretch } from "./swapped-stretch.js";

/** How a claim departs from the closest sentence of its evidence. `nearby` is all the text that it may draw on. */
export function findConflict(claim: Sentence, evidence: readonly Sentence[], nearby: Bag): Conflict | undefined {
  const [source] = evidence;
  if (!source || /[?？]$/.test(source.text)) return undefined;
  return (
    changedUnit(claim, source) ??
    replaced("number", claim, source, nearby) ??
    flippedNegation(claim, evidence) ??
    replaced("name", claim, source, nearby) ??
    swappedStretch(claim, source, nearby)
  );
}

function changedUnit(claim: Sentence, source: Sentence): Conflict | undefined {
  for (const term of claim.terms) {
    if (!term.root || !term.unit || source.bag.has(term.root)) continue;
    const same = source.terms.filter((other) => other.term === term.term);
    const [other] = same;
    if (other && same.every(({ unit }) => unit) && coverage(claim.terms, source.bag) >= 0.5)
      return { claimed: withUnit(term, claim), found: withUnit(other, source) };
  }
  return undefined;
}

function withUnit({ start, end }: Term, { text }: Sentence): string {
  const normal = text.normalize("NFKC");
  const prefix = /[$€£¥]$/.exec(normal.slice(0, start))?.[0];
  const suffix = /^[ -]?(?:%|(?:working |business )?[a-z]+|\p{sc=Han}{1,2})/iu.exec(normal.slice(end))?.[0] ?? "";
  return prefix ? prefix + normal.slice(start, end) : normal.slice(start, end) + suffix;
}

/** A number or name that stands where the source has another one. */
function replaced(kind: "number" | "name", claim: Sentence, source: Sentence, nearby: Bag): Conflict | undefined {
  const rivals = source.terms.filter((other) => other.kind === kind && presence(other, claim.bag) === 0);
  if (rivals.length === 0) return undefined;
  for (const [place, term] of claim.terms.entries()) {
    if (term.kind !== kind || presence(term, source.bag) > 0) continue;
    const rest = claim.terms.filter((other) => other.kind !== kind || presence(other, source.bag) > 0);
    const isCopy = weightOf(rest) >= 2 && weightOf(beyond(rest, source.bag)) <= 0.1 * weightOf(rest);
    // A term that is found nearby may come from a second sentence, unless all the rest is a copy of this one.
    if (
      !isCopy &&
      (kind === "name" || weightOf(rest) < 1.5 || presence(term, nearby) > 0 || coverage(rest, source.bag) < 0.5)
    )
      continue;
    for (const rival of rivals) {
      if (kind === "number" && roundsTo(rival, term, claim)) continue;
      if (kind === "name" && (isAcronym(term, claim) || isAcronym(rival, source))) continue;
      const sides = sharedSides(claim.terms, place, source.terms, source.terms.indexOf(rival));
      const sameUnit = term.unit !== undefined && term.unit.dimension === rival.unit?.dimension;
      const isElsewhere = presence(term, nearby) > 0;
      const clues = sides + Number(sameUnit) + Number(!isElsewhere);
      const isFullerName = kind === "name" && sides < 2 && isPartOfKnownName(claim.terms, place, source);
      if (clues >= 2 && !isFullerName) return { claimed: wordingOf(term, claim), found: wordingOf(rival, source) };
    }
  }
  return undefined;
}

function isAcronym(term: Term, sentence: Sentence): boolean {
  return /^[A-Z.]{2,}$/.test(wordingOf(term, sentence));
}

/** A fuller form of a name that the source also gives, such as with a title. */
function isPartOfKnownName(terms: Term[], place: number, source: Sentence): boolean {
  return terms
    .slice(Math.max(0, place - 1), place + 4)
    .some((term) => term.kind === "name" && presence(term, source.bag) > 0);
}

/** On how many sides two terms have the same neighbour. Both opening or both closing their sentences counts too. */
function sharedSides(left: Term[], leftPlace: number, right: Term[], rightPlace: number): number {
  const neighbour = (terms: Term[], place: number, step: number): string | undefined => {
    let at = place + step;
    while (terms[place]?.kind === "name" && terms[at]?.kind === "name") at += step;
    return terms[at]?.term;
  };
  return [-1, 1].filter((step) => neighbour(left, leftPlace, step) === neighbour(right, rightPlace, step)).length;
}
