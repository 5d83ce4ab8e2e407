import type { Question } from "./read-question.js";
import { bagOf, beyond, coverage, isBare, type Term, weightOf } from "./read-terms.js";
import type { Sentence } from "./sources.js";

/** How many terms either side of a figure say what it is a figure of. */
const REACH = 10;

/** Whether some text, an answer or a passage, lacks a figure of the reference claim and has another in its place. */
export function hasRivalFigure(claim: Sentence, text: readonly Sentence[], question: Question): boolean {
  const own = numbersIn(claim.terms);
  const given = numbersIn(text.flatMap(({ terms }) => terms));
  const missing = beyond(own, question.bag).filter((figure) => !given.some((other) => isSameFigure(figure, other)));
  if (missing.length === 0) return false;
  const subject = claim.terms.filter(({ kind }, place) => kind !== "number" && !claim.terms[place - 1]?.unit);
  const isWholeReply = text.length === 1 && question.parts.length === 1;
  const isLoneFigure = isWholeReply && text.every(({ terms }) => terms.length <= 2);
  return text.some((sentence) => {
    const echo = weightOf(subject) >= 1.4 ? coverage(subject, sentence.bag) : undefined;
    if (echo !== undefined && echo < 0.6 && !(isWholeReply && isBare(sentence.terms))) return false;
    return sentence.terms.some((rival, place) => {
      if (rival.kind !== "number" || question.bag.has(rival.term) || own.some((figure) => isSameFigure(figure, rival)))
        return false;
      const displaced = missing.filter((figure) => isLoneFigure || isSameKind(figure, rival));
      if (displaced.length === 0) return false;
      const inSlot = displaced.some((figure) => sharesNeighbour(claim.terms, figure, sentence.terms, place));
      // Among several figures, one may simply have been left out.
      if (echo !== undefined) return inSlot || missing.length === own.length;
      if (isWholeReply && weightOf(beyond(sentence.terms, question.bag)) < 4) return true;
      // A bare figure leaves its subject to the question.
      const around = bagOf(sentence.terms.slice(Math.max(0, place - REACH), place + REACH));
      const fit = (coverage(question.terms, around) + coverage(question.terms, sentence.bag)) / 2;
      return question.parts.length === 1 && fit >= (inSlot ? 0.3 : 0.42);
    });
  });
}

function numbersIn(terms: readonly Term[]): Term[] {
  return terms.filter(({ kind }) => kind === "number");
}

function isSameFigure(a: Term, b: Term): boolean {
  return a.unit && b.unit ? a.root === b.root : a.term === b.term;
}

/** Two years, two lengths, or two plain counts. */
function isSameKind(a: Term, b: Term): boolean {
  if (a.term === b.term) return true;
  if (isYear(a) || isYear(b)) return isYear(a) && isYear(b);
  return a.unit?.dimension === b.unit?.dimension;
}

function isYear({ term, start, end, unit }: Term): boolean {
  return /^(?:1\d|20)\d\d$/.test(term) && end - start <= 5 && (!unit || unit.dimension === "time");
}

function sharesNeighbour(claim: readonly Term[], figure: Term, other: readonly Term[], place: number): boolean {
  const at = claim.indexOf(figure);
  return [-1, 1].some((step) => claim[at + step] !== undefined && claim[at + step]?.term === other[place + step]?.term);
}
