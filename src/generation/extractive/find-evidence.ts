import type { Passage } from "../../dataset/passage.js";
import { contentWords } from "../../text/content-words.js";
import { splitSentences } from "../../text/split-sentences.js";
import { questionParts } from "./question-parts.js";

interface Evidence {
  sentences: string[];
  /** The share of the question's weight that they account for, from 0 to 1. */
  coverage: number;
}

interface Candidate {
  sentence: string;
  words: Set<string>;
  /** The words of its whole passage and title, which say what the sentence is about. */
  nearby: Set<string>;
  rank: number;
}

type Weights = { word: string; weight: number }[];

const NEARBY_CREDIT = 0.6;
/** What a sentence gives up for each passage ranked above its own, and for lacking a number that is asked for. */
const RANK_COST = 0.02;
const NUMBER_COST = 0.1;
/** A second sentence of the passage is quoted if it alone holds this share of the question. */
const SECOND_SENTENCE_SHARE = 0.25;
const ASKS_FOR_NUMBER =
  /\bhow (?:many|much|long|old|far)\b|\bwh(?:at|ich) (?:year|percent)|多少|多[久长大]|几|哪一?年/i;

/** The best sentences for each part of the question. */
export function findEvidence(question: string, passages: readonly Passage[]): Evidence[] {
  const candidates = passages.flatMap(candidatesIn);
  return questionParts(question).flatMap((part) => bestFor(part, candidates) ?? []);
}

function candidatesIn({ text, documentName = "" }: Passage, rank: number): Candidate[] {
  const sentences = splitSentences(text).map((sentence) => ({ sentence, words: new Set(contentWords(sentence)) }));
  const nearby = new Set([...contentWords(documentName), ...sentences.flatMap(({ words }) => [...words])]);
  return sentences
    .filter(({ sentence }) => !/^#+ |[?？]$/.test(sentence))
    .map((sentence) => ({ ...sentence, nearby, rank }));
}

function bestFor(part: string, candidates: Candidate[]): Evidence | undefined {
  const weights = weigh(part, candidates);
  if (weights.length === 0) return undefined;
  const wantsNumber = ASKS_FOR_NUMBER.test(part);
  const coverageOf = ({ words, nearby }: Candidate): number =>
    share(weights, (word) => (words.has(word) ? 1 : nearby.has(word) ? NEARBY_CREDIT : 0));
  const best = highest(candidates, (candidate) => {
    const lacksNumber = wantsNumber && ![...candidate.words].some((word) => /^\d/.test(word));
    return coverageOf(candidate) - RANK_COST * candidate.rank - (lacksNumber ? NUMBER_COST : 0);
  });
  if (!best) return undefined;
  const addedBy = ({ words }: Candidate): number =>
    share(weights, (word) => Number(words.has(word) && !best.words.has(word)));
  const passage = candidates.filter(({ rank }) => rank === best.rank);
  const second = highest(passage, addedBy);
  const quoted = passage.filter(
    (other) => other === best || (other === second && addedBy(other) >= SECOND_SENTENCE_SHARE),
  );
  return { sentences: quoted.map(({ sentence }) => sentence), coverage: coverageOf(best) };
}

/** A word weighs more the fewer sentences hold it. The weights add up to 1. */
function weigh(part: string, candidates: Candidate[]): Weights {
  const raw = [...new Set(contentWords(part))].map((word) => {
    const holders = candidates.filter(({ words }) => words.has(word)).length;
    // A pair of Chinese characters that nothing holds is often just the end of one word and the start of the next.
    const doubt = holders === 0 && /\p{sc=Han}/u.test(word) ? 0.75 : 1;
    return { word, weight: doubt * Math.log(1 + candidates.length / Math.max(holders, 1)) };
  });
  const total = raw.reduce((sum, { weight }) => sum + weight, 0);
  return raw.map(({ word, weight }) => ({ word, weight: weight / total }));
}

function share(weights: Weights, credit: (word: string) => number): number {
  return weights.reduce((sum, { word, weight }) => sum + weight * credit(word), 0);
}

function highest(candidates: Candidate[], merit: (candidate: Candidate) => number): Candidate | undefined {
  const merits = candidates.map(merit);
  return candidates[merits.indexOf(merits.reduce((most, value) => Math.max(most, value), -Infinity))];
}
