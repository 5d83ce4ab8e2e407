import type { Question } from "./read-question.js";
import { bagOf, beyond, coverage, isBare, type Term, weightOf } from "./read-terms.js";
import type { Sentence, Sources } from "./sources.js";

// Ways for an answer to contradict a reference that is too short to line up with it.

/** "It is not Paris" holds the reference "Paris". */
export function deniesBareAnswer({ terms }: Sentence, answer: Sources): boolean {
  const [first] = terms;
  if (!first || first.afterNegation > 0 || weightOf(terms) > 3) return false;
  const mentions = answer.sentences.flatMap((sentence) => sentence.terms.filter(({ term }) => term === first.term));
  const isShort = answer.sentences.every((sentence) => weightOf(sentence.terms) < 12);
  return isShort && mentions.length > 0 && mentions.every(({ afterNegation }) => afterNegation === 1);
}

/** The reference is a short name, and the answer puts another in its place. `key` is what it adds to the question. */
export function namesAnother(key: Term[], answer: Sources, question: Question): boolean {
  const isName = question.parts[0]?.wants === "name" || key.some(({ kind }) => kind === "name");
  if (!isName || question.parts.length > 1 || weightOf(key) > 4 || coverage(key, answer) > 0.5) return false;
  return answer.sentences.some(({ terms, bag }) => {
    if (answer.sentences.length > 1 && coverage(question.terms, bag) < 0.6) return false;
    const news = beyond(terms, question.bag);
    const isNamed = terms.length === 1 || news.some(({ kind }) => kind === "name" || kind === "han");
    const isReply = isBare(terms) || coverage(question.terms, bag) >= 0.6;
    return isNamed && isReply && weightOf(news) >= 1 && weightOf(news) < 4 && coverage(news, bagOf(key)) < 0.9;
  });
}
