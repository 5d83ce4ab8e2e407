import type { Question } from "./read-question.js";
import { beyond, coverage, isBare, isConcrete, isPaired, presence, type Term, weightOf } from "./read-terms.js";
import { roundsTo } from "./rounds-to.js";
import { type Sentence, type SourceSentence, type Sources, wordingOf } from "./sources.js";

/** The terms that sink a claim by themselves, however well the rest of it matches. `candidates` come closest first. */
export function findStrays(
  claim: Sentence,
  candidates: readonly SourceSentence[],
  sources: Sources,
  question: Question,
): Term[] {
  const [closest] = candidates;
  // Another passage may hold the same number by chance, so there it counts only beside one of its neighbours.
  const isGiven = (term: Term): boolean =>
    presence(term, question.bag) > 0 ||
    isPaired(term, sources) ||
    [term.term, term.root ?? term.term].some((key) =>
      sources.holding(key).some(({ passage }) => passage === closest?.passage),
    ) ||
    candidates.some((source) => source.terms.some((exact) => exact.kind === "number" && roundsTo(exact, term, claim)));
  const numbers = claim.terms.filter(
    (term) => term.kind === "number" && !isGiven(term) && !isFigureOfSpeech(term, claim, closest),
  );
  if (numbers.length > 0) return numbers;
  const news = beyond(claim.terms, question.bag);
  const unknown = beyond(news, sources).filter(isConcrete);
  // In "Parking is free", the subject is half of what is said.
  const isHalfInvented =
    claim.terms.length <= 3 &&
    unknown[0] === claim.terms[0] &&
    weightOf(unknown) >= Math.max(1, weightOf(claim.terms) / 2);
  const isInventedName =
    question.parts[0]?.wants === "name" && isBare(news) && weightOf(unknown) >= 1.2 && coverage(news, sources) < 0.3;
  return isHalfInvented || isInventedName ? unknown : [];
}

/** "There are two ways" counts what the passages list, and 一年 often stands for 每年 or 次年. */
function isFigureOfSpeech(term: Term, claim: Sentence, closest: Sentence | undefined): boolean {
  if (claim.terms.length <= 3 || /\d/.test(wordingOf(term, claim))) return false;
  if (!term.unit) return Number(term.term) <= 10;
  const unitWord = claim.terms[claim.terms.indexOf(term) + 1];
  return term.term === "1" && unitWord !== undefined && closest?.bag.has(unitWord.term) === true;
}
