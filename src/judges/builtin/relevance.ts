import { type Bag, bagOf, coverage, type Key, type Term, unionOf } from "./read-terms.js";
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
    const spread = sources.holding(term.kind === "han" ? (term.pairAfter ?? term.term) : term.term).length;
    return { ...term, weight: term.weight / Math.sqrt(1 + spread / 4) };
  });
  const of = (bag: Bag): number => coverage(terms, bag);
  const passageKeys = new Map<number, Set<Key>>();
  const holders = new Set<SourceSentence>();
  for (const key of bagOf(terms))
    for (const sentence of sources.holding(key)) {
      holders.add(sentence);
      passageKeys.set(sentence.passage, (passageKeys.get(sentence.passage) ?? new Set<Key>()).add(key));
    }
  const passages = new Map([...passageKeys].map(([passage, keys]) => [passage, of(keys)]));
  const ofPassage = (passage: number): number => passages.get(passage) ?? 0;
  const ofSentence = (sentence: SourceSentence): number => {
    const around = unionOf(surroundings(sentence, sources).map(({ bag }) => bag));
    return 0.5 * of(sentence.bag) + 0.25 * of(around) + 0.25 * ofPassage(sentence.passage);
  };
  const leaders = [...holders]
    .map((sentence) => ({ sentence, share: of(sentence.bag) }))
    .sort((a, b) => b.share - a.share);
  return {
    of,
    ofSentence,
    ofPassage,
    bestSentence: Math.max(0, ...leaders.slice(0, 3).map(({ sentence }) => ofSentence(sentence))),
    bestPassage: [...passages.values()].reduce((a, b) => Math.max(a, b), 0),
  };
}
