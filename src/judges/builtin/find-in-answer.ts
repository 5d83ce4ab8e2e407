import { alignClaim } from "./align-claim.js";
import { describeConflict } from "./conflict.js";
import { deniesBareAnswer, namesAnother } from "./other-answer.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import type { Question } from "./read-question.js";
import { beyond, clausesOf, coverage, isBare, type Term, weightOf } from "./read-terms.js";
import { hasRivalFigure } from "./rival-figure.js";
import { readSentence, type Sources } from "./sources.js";
import { SURE, sureness, UNSURE } from "./sureness.js";
import { OPENS_WITH_PRONOUN } from "./vocabulary.js";

export interface Finding {
  verdict: "covered" | "missed" | "contradicted";
  confidence: number;
  reason?: string;
}

/** Whether the answer gives one claim of the reference. */
export function findInAnswer(text: string, answer: Sources, question: Question, isOnlyClaim: boolean): Finding {
  const polarity = leadingPolarity(text);
  const claim = readSentence(polarity ? polarity.rest : text);
  const news = beyond(claim.terms, question.bag);
  const key = weightOf(news) >= 0.5 ? news : claim.terms;
  const { isVerbatim, conflict } = alignClaim(claim, answer, question);
  if (conflict) {
    const reason = describeConflict({ claimed: conflict.found, found: conflict.claimed }, text);
    return { verdict: "contradicted", confidence: 0.85, reason };
  }
  const byPolarity = polarity && compareYesOrNo(polarity.isYes, key, answer, question);
  if (byPolarity?.verdict === "contradicted") return byPolarity;
  if (deniesBareAnswer(claim, answer) || (!isVerbatim && hasRivalFigure(claim, answer.sentences, question)))
    return { verdict: "contradicted", confidence: UNSURE };
  if (byPolarity) return byPolarity;
  if (isVerbatim) return { verdict: "covered", confidence: SURE };
  const found = compareWords(key, answer, question);
  return found.verdict === "missed" && isOnlyClaim && namesAnother(key, answer, question)
    ? { verdict: "contradicted", confidence: UNSURE }
    : found;
}

/** Undefined when the grounds that follow the yes or no have to decide. */
function compareYesOrNo(isYes: boolean, grounds: Term[], answer: Sources, question: Question): Finding | undefined {
  const isKnown = (value: boolean | undefined): boolean => value !== undefined;
  const stated = answer.sentences.map(({ text }) => leadingPolarity(text)?.isYes).find(isKnown);
  const given = stated ?? answer.sentences.map((sentence) => impliedPolarity(sentence, question)).find(isKnown);
  const confidence = stated === undefined ? UNSURE : SURE;
  if (stated === !isYes || (grounds.length === 0 && given === !isYes)) return { verdict: "contradicted", confidence };
  if (grounds.length === 0) return { verdict: given === isYes ? "covered" : "missed", confidence };
  return stated === isYes && question.parts.length === 1 ? { verdict: "covered", confidence } : undefined;
}

function compareWords(key: Term[], answer: Sources, { parts }: Question): Finding {
  const settled = (isCovered: boolean, confidence: number): Finding => ({
    verdict: isCovered ? "covered" : "missed",
    confidence,
  });
  const figures = key.filter(({ kind }) => kind === "number");
  const names = key.filter(({ kind }) => kind === "name");
  const wants = parts.length === 1 ? parts[0]?.wants : undefined;
  // The figure or the name is the answer; the words around it are its setting.
  if (wants === "number" && figures.length > 0)
    return settled(beyond(isBare(key) ? figures : figures.slice(0, 1), answer).length === 0, 0.85);
  if (wants === "name" && (coverage(names, answer) >= 0.9 || isSurnameAlone(key, answer))) return settled(true, 0.85);
  const isStrict = parts.length > 1 || isBare(key);
  const lacksAnItem = clausesOf(key).some((clause) => weightOf(clause) >= 1 && coverage(clause, answer) < 0.3);
  if (isStrict && beyond(figures, answer).length > 0) return settled(false, 0.85);
  const share = coverage(key, answer);
  // "It" stands for the words that name the reference's subject.
  const needed = answer.sentences.some(({ text }) => OPENS_WITH_PRONOUN.test(text)) ? 0.45 : isStrict ? 0.6 : 0.5;
  if (isStrict && lacksAnItem && share >= needed) return settled(false, UNSURE);
  // Few shared words may still be a paraphrase.
  return settled(share >= needed, Math.min(share >= needed ? SURE : 0.78, sureness(share, needed)));
}

/** "Nadella" for "Satya Nadella", but not "Anupama Nadella". */
function isSurnameAlone([given, family, ...rest]: Term[], answer: Sources): boolean {
  if (!given || family?.kind !== "name" || rest.length > 0 || family.start !== given.end + 1) return false;
  return answer.sentences.some(({ terms }) =>
    terms.some(({ term, start }, place) => term === family.term && terms[place - 1]?.end !== start - 1),
  );
}
