import { detectLanguage, type Localized } from "../../text/language.js";
import { type Bag, bagOf, beyond, coverage, presence, type Term, weightOf } from "./read-terms.js";
import type { Sentence } from "./sources.js";
import { IMPLIED_DENIAL } from "./vocabulary.js";

export interface Conflict {
  /** What the claim says, and what the source has in its place. */
  claimed: string;
  found: string;
}

/** How a claim departs from the closest sentence of its evidence. `nearby` is all the text that it may draw on. */
export function findConflict(claim: Sentence, evidence: readonly Sentence[], nearby: Bag): Conflict | undefined {
  const [source] = evidence;
  if (!source || /[?？]$/.test(source.text)) return undefined;
  return (
    changedUnit(claim, source) ??
    replaced("number", claim, source, nearby) ??
    flippedNegation(claim, source, evidence) ??
    replaced("name", claim, source, nearby)
  );
}

export function describeConflict({ claimed, found }: Conflict): Localized {
  return { en: `It says "${claimed}" in place of "${found}".`, zh: `把“${found}”说成了“${claimed}”。` };
}

export function wordingOf(term: Term, { text }: Sentence): string {
  return text.normalize("NFKC").slice(term.start, term.end);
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
    if (!isCopy && (kind === "name" || presence(term, nearby) > 0 || coverage(rest, source.bag) < 0.5)) continue;
    for (const rival of rivals) {
      if (kind === "number" && roundsTo(rival, term, claim)) continue;
      if (kind === "name" && (isAcronym(term, claim) || isAcronym(rival, source))) continue;
      const sides = sharedSides(claim.terms, place, source.terms, source.terms.indexOf(rival));
      const sameUnit = term.unit !== undefined && term.unit.dimension === rival.unit?.dimension;
      const isElsewhere = presence(term, nearby) > 0;
      const clues =
        sides +
        Number(sameUnit) +
        Number(!isElsewhere && (kind === "number" || !isPartOfKnownName(claim.terms, place, source)));
      if (clues >= 2) return { claimed: wordingOf(term, claim), found: wordingOf(rival, source) };
    }
  }
  return undefined;
}

function isAcronym(term: Term, sentence: Sentence): boolean {
  return /^[A-Z.]{2,}$/.test(wordingOf(term, sentence));
}

/** A fuller form of a name that the source also gives, such as with a title. */
function isPartOfKnownName(terms: Term[], place: number, source: Sentence): boolean {
  return terms.slice(place + 1, place + 4).some((term) => term.kind === "name" && presence(term, source.bag) > 0);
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

function flippedNegation(claim: Sentence, source: Sentence, evidence: readonly Sentence[]): Conflict | undefined {
  const terms = evidence.flatMap((sentence) => sentence.terms);
  const whole = { text: evidence.map(({ text }) => text).join(" "), terms, bag: bagOf(terms) };
  if (coverage(claim.terms, whole.bag) < 0.7) return undefined;
  const added = deniedOnlyIn(claim, coverage(claim.terms, source.bag) >= 0.9 ? source : whole);
  if (added) return { claimed: denied(added), found: added };
  const dropped = deniedOnlyIn(source, claim);
  return dropped ? { claimed: dropped, found: denied(dropped) } : undefined;
}

function denied(words: string): string {
  return detectLanguage(words) === "zh" ? `不${words}` : `not ${words}`;
}

/** The words that one sentence denies and the other asserts. */
function deniedOnlyIn(denying: Sentence, asserting: Sentence): string | undefined {
  const denials = (sentence: Sentence): Term[] => sentence.terms.filter((term) => term.afterNegation === 1);
  const heads = denials(denying);
  if (heads.length <= denials(asserting).length) return undefined;
  if (denialWords(asserting) > denialWords(denying)) return undefined;
  for (const head of heads) {
    const clause = denying.terms.filter((term) => term.clause === head.clause);
    const scope = clause.filter((term) => term.start >= head.start).slice(0, head.kind === "han" ? 4 : 3);
    const anchor = scope.find((term) => term.weight >= 0.5) ?? head;
    const echoes = asserting.terms.filter((term) => term.term === anchor.term);
    const isAsserted = (term: Term): boolean => term.afterNegation === 0 || term.afterNegation > 6;
    const isAlsoAsserted = denying.terms.some((term) => term.term === anchor.term && term.afterNegation === 0);
    if (!echoes.some(isAsserted) || echoes.some((term) => term.afterNegation === anchor.afterNegation)) continue;
    if (isAlsoAsserted && echoes.length < denying.terms.filter((term) => term.term === anchor.term).length) continue;
    if (coverage(scope, asserting.bag) >= 0.7 && coverage(clause, asserting.bag) >= 0.7 && clause.length > 1)
      return denying.text.normalize("NFKC").slice(head.start, scope.at(-1)?.end);
  }
  return undefined;
}

const IMPLIED_DENIALS = new RegExp(IMPLIED_DENIAL, "giu");

function denialWords({ text }: Sentence): number {
  return text.match(IMPLIED_DENIALS)?.length ?? 0;
}
