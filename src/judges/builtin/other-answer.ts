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

/** `key` is what the reference claim adds to the question. */
export function givesAnotherFigure(key: Term[], claim: Sentence, answer: Sources, question: Question): boolean {
  const figures = numbersIn(key);
  const given = numbersIn(answer.sentences.flatMap(({ terms }) => terms));
  const missing = figures.filter((figure) => !given.some((other) => isSameFigure(figure, other)));
  if (missing.length === 0 || (!isBare(key) && missing.length < figures.length)) return false;
  const rivals = replies(answer, question, claim)
    .flatMap(({ terms }) => numbersIn(beyond(terms, question.bag)))
    .filter((other) => !figures.some((figure) => isSameFigure(figure, other)));
  return missing.some((figure) =>
    rivals.some((rival) =>
      figure.unit && rival.unit
        ? figure.unit.dimension === rival.unit.dimension || figure.term === rival.term
        : isBare(key) && (answer.sentences.every(({ terms }) => terms.length <= 2) || !figure.unit === !rival.unit),
    ),
  );
}

/** The reference is a short name, and the answer puts another in its place. */
export function namesAnother(key: Term[], claim: Sentence, answer: Sources, question: Question): boolean {
  const isName = question.parts[0]?.wants === "name" || key.some(({ kind }) => kind === "name");
  if (!isName || question.parts.length > 1 || weightOf(key) > 4 || coverage(key, answer) > 0.5) return false;
  return replies(answer, question, claim).some(({ terms }) => {
    const news = beyond(terms, question.bag);
    const isNamed = terms.length === 1 || news.some(({ kind }) => kind === "name" || kind === "han");
    return isNamed && weightOf(news) >= 1 && weightOf(news) <= 4 && coverage(news, bagOf(key)) < 0.9;
  });
}

/** Whether a sentence is about the same thing as a reference claim, which may leave its subject to the question. */
export function sharesSubject({ terms, bag }: Sentence, claim: Sentence, question: Question): boolean {
  const subject = claim.terms.filter(({ kind }, place) => kind !== "number" && !claim.terms[place - 1]?.unit);
  if (weightOf(subject) >= 1.4) return coverage(subject, bag) >= 0.6;
  return question.parts.length === 1 && coverage(question.terms, bag) >= (weightOf(terms) > 12 ? 0.85 : 0.6);
}

/** The sentences that give their own version of the claim. */
function replies(answer: Sources, question: Question, claim: Sentence): Sentence[] {
  const isOnlyReply = question.parts.length === 1 && answer.sentences.length === 1;
  const hasOwnSubject = coverage(claim.terms, question.bag) > 0.3;
  return answer.sentences.filter((sentence) => {
    // Where the claim names its subject, only a bare reply may leave that out.
    const isShort = weightOf(beyond(sentence.terms, question.bag)) < 4 && (!hasOwnSubject || isBare(sentence.terms));
    return (isOnlyReply && isShort) || sharesSubject(sentence, claim, question);
  });
}

function numbersIn(terms: readonly Term[]): Term[] {
  return terms.filter(({ kind }) => kind === "number");
}

function isSameFigure(a: Term, b: Term): boolean {
  return a.unit && b.unit ? a.root === b.root : a.term === b.term;
}
