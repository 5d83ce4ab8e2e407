import { splitSentences } from "../../text/split-sentences.js";
import { cutToSize } from "./cut-to-size.js";
import { type Bag, bagOf, coverage, type Key, readTerms, type Term } from "./read-terms.js";

export interface Sentence {
  text: string;
  terms: Term[];
  bag: Bag;
}

type Unindexed = Omit<Sentence, "bag">;

export interface SourceSentence extends Sentence {
  passage: number;
  /** Its place among the sentences of all the passages. */
  place: number;
}

/** Passages, indexed by sentence. As a bag, it holds the keys of all of them. */
export interface Sources extends Bag {
  sentences: SourceSentence[];
  /** The sentences that hold a key. */
  holding(key: Key): readonly SourceSentence[];
}

export function readSentence(text: string): Sentence {
  const terms = readTerms(text);
  return { text, terms, bag: bagOf(terms) };
}

/** The sentence's own words for a term, or for the stretch from one term to another. */
export function wordingOf(first: Term, { text }: Sentence, last: Term = first): string {
  return text.normalize("NFKC").slice(first.start, last.end);
}

export function indexPassages(passages: readonly string[]): Sources {
  return indexSentences(passages.map(readPassage));
}

export function indexSentences(passages: readonly (readonly Unindexed[])[]): Sources {
  const sentences: SourceSentence[] = [];
  const postings = new Map<Key, SourceSentence[]>();
  const post = (key: Key | undefined, sentence: SourceSentence): void => {
    if (key === undefined) return;
    const holders = postings.get(key);
    if (!holders) postings.set(key, [sentence]);
    else if (holders.at(-1) !== sentence) holders.push(sentence);
  };
  passages.forEach((own, passage) => {
    for (const { text, terms } of own) {
      const place = sentences.length;
      const sentence = { text, terms, bag: new IndexedBag(postings, place), passage, place };
      sentences.push(sentence);
      for (const { term, pairBefore, root } of terms) {
        post(term, sentence);
        post(pairBefore, sentence);
        post(root, sentence);
      }
    }
  });
  return { sentences, has: (key) => postings.has(key), holding: (key) => postings.get(key) ?? [] };
}

/** One sentence's keys, searched for in the index, which spares building a set for each sentence. */
class IndexedBag implements Bag {
  constructor(
    private readonly postings: Map<Key, SourceSentence[]>,
    private readonly place: number,
  ) {}

  has(key: Key): boolean {
    const holders = this.postings.get(key);
    if (!holders) return false;
    let low = 0;
    let high = holders.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((holders[middle]?.place ?? 0) < this.place) low = middle + 1;
      else high = middle;
    }
    return holders[low]?.place === this.place;
  }
}

// A case's passages are read for two questions, one soon after the other.
const REMEMBERED_CHARACTERS = 20_000;
const remembered = new Map<string, Unindexed[]>();
let rememberedCharacters = 0;

function readPassage(passage: string): Unindexed[] {
  const known = remembered.get(passage);
  if (known) return known;
  const sentences = splitSentences(passage)
    .flatMap(cutToSize)
    .map((text) => ({ text, terms: readTerms(text) }));
  remembered.set(passage, sentences);
  rememberedCharacters += passage.length;
  for (const oldest of remembered.keys()) {
    if (rememberedCharacters <= REMEMBERED_CHARACTERS) break;
    remembered.delete(oldest);
    rememberedCharacters -= oldest.length;
  }
  return sentences;
}

/** A key in more sentences than this tells little, and following it would make the time quadratic. */
const MOST_HOLDERS = 200;

const MOST_CANDIDATES = 8;

/** The sentences that share most with the terms, best first. Among equals, the one nearest to `hint` leads. */
export function closestSentences(terms: readonly Term[], sources: Sources, hint: readonly Term[]): SourceSentence[] {
  const scores = new Map<SourceSentence, number>();
  const credit = (key: Key | undefined, points: number): void => {
    if (key === undefined) return;
    const holders = sources.holding(key);
    for (const sentence of holders.length > MOST_HOLDERS ? holders.slice(0, MOST_HOLDERS) : holders)
      scores.set(sentence, (scores.get(sentence) ?? 0) + points);
  };
  const seen = new Set<Key>();
  for (const { term, kind, root, pairBefore, weight } of terms) {
    credit(pairBefore, weight * (kind === "han" ? 1 : 0.5));
    if (seen.has(term)) continue;
    seen.add(term);
    credit(term, weight * 0.5);
    if (kind !== "han") credit(root ?? term, weight * 0.5);
  }
  const ranked: { sentence: SourceSentence; score: number }[] = [];
  scores.forEach((score, sentence) => {
    ranked.push({ sentence, score });
  });
  return ranked
    .sort((a, b) => b.score - a.score || coverage(hint, b.sentence.bag) - coverage(hint, a.sentence.bag))
    .slice(0, MOST_CANDIDATES)
    .map(({ sentence }) => sentence);
}

/** A sentence with those on either side of it in its passage. */
export function surroundings(sentence: SourceSentence, sources: Sources): SourceSentence[] {
  return sources.sentences
    .slice(Math.max(0, sentence.place - 1), sentence.place + 2)
    .filter((other) => other.passage === sentence.passage);
}

/** Whether the text stands in the other word for word, whatever the case, spacing and punctuation. */
export function standsIn(text: string, other: string): boolean {
  const needle = spaced(text);
  return needle.trim() === "" ? other.includes(text) : spaced(other).includes(needle);
}

function spaced(text: string): string {
  const pieces = text.normalize("NFKC").toLowerCase();
  return ` ${pieces.match(/\d+(?:[.,]\d+)*|\p{sc=Han}|(?:\p{L}(?<!\p{sc=Han}))+/gu)?.join(" ") ?? ""} `;
}
