import { type Token, tokenize } from "../../text/tokenize.js";
import { lookUp } from "./vocabulary.js";

export interface Term extends Token {
  /** How much it says: 1 for a plain word. */
  weight: number;
  /** Keys for this term with the one before it and the one after it. */
  pairBefore?: number;
  pairAfter?: number;
  /** A key that its near relatives share, or for a quantity, the same amount in other units. */
  root?: string;
  /** How many terms after a negation it comes, from 1. 0 when its clause has none before it. */
  afterNegation: number;
}

export function readTerms(sentence: string): Term[] {
  const terms: Term[] = [];
  const normal = sentence.normalize("NFKC");
  let previousHash = 0;
  let negation: { clause: number; distance: number } | undefined;
  for (const { term, kind, start, end, clause, unit } of tokenize(sentence)) {
    if (kind === "negation") {
      negation = { clause, distance: 0 };
      continue;
    }
    if (kind === "number" && isLabel(normal, start, end)) continue;

    const previous = terms.at(-1);
    const { weight, root, hash } = lookUp(term);
    const pairBefore = previous && pairKey(previousHash, hash);
    previousHash = hash;
    if (previous) previous.pairAfter = pairBefore;
    const amount = unit && `${unit.dimension}:${(Number(term) * unit.factor).toPrecision(12)}`;
    terms.push({
      term,
      kind,
      start,
      end,
      clause,
      unit,
      weight: weigh(kind, weight),
      pairBefore,
      pairAfter: undefined,
      root: kind === "word" || kind === "name" ? root : amount,
      afterNegation: negation?.clause === clause ? ++negation.distance : 0,
    });
  }
  return terms;
}

function weigh(kind: Token["kind"], asWord: number): number {
  if (kind === "number") return 1.5;
  if (kind !== "name") return asWord;
  return asWord < 0.5 ? 0.55 : 1.3;
}

/** Small integers are several times faster in a Set than joined strings, and a rare collision only adds a pair. */
function pairKey(left: number, right: number): number {
  return (Math.imul(left, 0x9e3779b1) ^ right) >> 2;
}

/** "Passage 2" and "the third step" number the writer's own material, and state no fact. */
function isLabel(text: string, start: number, end: number): boolean {
  return (
    /(?:\b(?:passages?|step|method|option|source|document)(?: \d,?| \d and)* |文档|资料|段落|步骤)$/i.test(
      text.slice(Math.max(0, start - 20), start),
    ) || /^(?: (?:passage|document)\b|步)/.test(text.slice(end, end + 10))
  );
}

export type Key = string | number;

/** The keys of some text, to look terms up in. */
export interface Bag {
  has(key: Key): boolean;
}

export function bagOf(terms: readonly Term[]): Set<Key> {
  const bag = new Set<Key>();
  for (const { term, pairBefore, root } of terms) {
    bag.add(term);
    if (pairBefore !== undefined) bag.add(pairBefore);
    if (root) bag.add(root);
  }
  return bag;
}

export function unionOf(bags: readonly Bag[]): Bag {
  return bags.length === 1 && bags[0] ? bags[0] : new Union(bags);
}

/** A class, since a fresh closure for each union would keep the look-ups from being inlined. */
class Union implements Bag {
  constructor(private readonly bags: readonly Bag[]) {}

  has(key: Key): boolean {
    for (const bag of this.bags) if (bag.has(key)) return true;
    return false;
  }
}

/** From 0 to 1. A Chinese character alone says little, so it counts in full only beside one of its neighbours. */
export function presence(term: Term, bag: Bag): number {
  if (!bag.has(term.term)) {
    if (!term.root || !bag.has(term.root)) return 0;
    return term.kind === "number" ? 1 : 0.8;
  }
  if (term.kind !== "han" || (term.pairBefore ?? term.pairAfter) === undefined) return 1;
  return isPaired(term, bag) ? 1 : 0.35;
}

export function isPaired({ pairBefore, pairAfter }: Term, bag: Bag): boolean {
  return (pairBefore !== undefined && bag.has(pairBefore)) || (pairAfter !== undefined && bag.has(pairAfter));
}

export function weightOf(terms: readonly Term[]): number {
  return terms.reduce((sum, term) => sum + term.weight, 0);
}

/** So short, as "1901" or "the Saxon Garden" is, that it says nothing without its question. */
export function isBare(terms: readonly Term[]): boolean {
  return weightOf(terms) < 5.5;
}

/** Neither a framing word nor an everyday abstract one. */
export function isConcrete({ weight }: Term): boolean {
  return weight >= 0.6;
}

/** The share of the terms, by weight, that the bag holds. 0 for no terms. */
export function coverage(terms: readonly Term[], bag: Bag): number {
  let found = 0;
  let total = 0;
  for (const term of terms) {
    found += term.weight * presence(term, bag);
    total += term.weight;
  }
  return found === 0 ? 0 : found / total;
}

/** The terms that the bag lacks. */
export function beyond(terms: readonly Term[], bag: Bag): Term[] {
  return terms.filter((term) => presence(term, bag) < 0.5);
}

export function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [];
  for (const term of terms) {
    const last = clauses.at(-1);
    if (last?.[0]?.clause === term.clause) last.push(term);
    else clauses.push([term]);
  }
  return clauses;
}
