import type { Passage } from "../../dataset/passage.js";
import { contentWords } from "../../text/content-words.js";
import { splitSentences } from "../../text/split-sentences.js";

export interface Evidence {
  sentences: string[];
  /** The share of the question's weight that they account for, from 0 to 1. */
  coverage: number;
}

interface Candidate {
  sentence: string;
  words: Set<string>;
  /** The words of its whole passage and title, which say what the sentence is about. */
  nearby: Set<string>;
}

const NEARBY_CREDIT = 0.6;
const PART_BREAK =
  /[?？;；]|,? and (?=(?:wh(?:at|o|en|ere|ich|y)|how|can|do|does|is|are)\b)|[，,](?:另外|还有|以及|并且)/i;

/** The best sentence for each part of the question. */
export function findEvidence(question: string, passages: readonly Passage[]): Evidence[] {
  const candidates = passages.flatMap(candidatesIn);
  return question.split(PART_BREAK).flatMap((part) => bestFor(new Set(contentWords(part)), candidates) ?? []);
}

function candidatesIn({ text, documentName = "" }: Passage): Candidate[] {
  const sentences = splitSentences(text).map((sentence) => ({ sentence, words: new Set(contentWords(sentence)) }));
  const nearby = new Set([...contentWords(documentName), ...sentences.flatMap(({ words }) => [...words])]);
  return sentences.map((sentence) => ({ ...sentence, nearby }));
}

function bestFor(asked: Set<string>, candidates: Candidate[]): Evidence | undefined {
  const weights = [...asked].map((word) => {
    const holders = candidates.filter(({ words }) => words.has(word)).length;
    return { word, weight: Math.log(1 + candidates.length / Math.max(holders, 1)) };
  });
  const total = weights.reduce((sum, { weight }) => sum + weight, 0);
  let best: Evidence | undefined;
  for (const { sentence, words, nearby } of candidates) {
    const credit = (word: string): number => (words.has(word) ? 1 : nearby.has(word) ? NEARBY_CREDIT : 0);
    const coverage = weights.reduce((sum, { word, weight }) => sum + weight * credit(word), 0) / total;
    if (coverage > (best?.coverage ?? 0)) best = { sentences: [sentence], coverage };
  }
  return best;
}
