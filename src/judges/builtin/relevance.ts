import { type Bag, coverage, type Term, unionOf } from "./read-terms.js";
import { type Sentence, type SourceSentence, type Sources, surroundings } from "./sources.js";

/** How much of one question each stretch of the passages takes up, from 0 to 1. */
export interface Relevance {
  of(bag: Bag): number;
  /** A sentence, with some credit for its neighbours and its passage, which often name what it calls "it". */
  ofSentence(sentence: SourceSentence): number;
  ofPassage(passage: number): number;
  bestSentence: number;
  bestPassage: number;
}

export function measureRelevance(question: Sentence, sources: Sources): Relevance {
  // A term that is in every sentence does not tell them apart.
  const terms = question.terms.map((term): Term => {
    const holders = sources.holding(term.kind === "han" ? (term.pairAfter ?? term.term) : term.term).length;
    return { ...term, weight: term.weight / Math.sqrt(1 + holders / 4) };
  });
  const of = (bag: Bag): number => coverage(terms, bag);
  const passageKeys = new Map<number, Set<string>>();
  for (const key of terms.flatMap(({ term, root, pairBefore }) => [term, root ?? term, pairBefore ?? term]))
    for (const { passage } of sources.holding(key))
      passageKeys.set(passage, (passageKeys.get(passage) ?? new Set<string>()).add(key));
  const passages = new Map([...passageKeys].map(([passage, keys]) => [passage, of(keys)]));
  const ofPassage = (passage: number): number => passages.get(passage) ?? 0;
  const sentences = sources.sentences.map((sentence) => {
    const around = unionOf(surroundings(sentence, sources).map(({ bag }) => bag));
    return 0.5 * of(sentence.bag) + 0.25 * of(around) + 0.25 * ofPassage(sentence.passage);
  });
  const highest = (values: Iterable<number>): number => [...values].reduce((a, b) => Math.max(a, b), 0);
  return {
    of,
    ofSentence: ({ place }) => sentences[place] ?? 0,
    ofPassage,
    bestSentence: highest(sentences),
    bestPassage: highest(passages.values()),
  };
}
