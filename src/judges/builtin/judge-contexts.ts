import type { ContextEvidence } from "../evidence.js";
import type { ContextsQuestion } from "../judge.js";
import { alignClaim } from "./align-claim.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import { type Question, readQuestion } from "./read-question.js";
import { beyond, coverage, presence, unionOf, weightOf } from "./read-terms.js";
import { measureRelevance, type Relevance } from "./relevance.js";
import { indexPassages, indexSentences, readPassage, readSentence, type Sentence, type Sources } from "./sources.js";

type Bearing = "supports" | "helps" | "contradicts" | "none";

/** A reference with less content than this, such as "1901", says nothing without its question. */
const BARE_WEIGHT = 5;

export function judgeContexts(asked: ContextsQuestion): Omit<ContextEvidence, "judge"> {
  const question = readQuestion(asked.question, asked.history);
  const all = indexPassages(asked.passages);
  const relevances = question.parts.map((part) => measureRelevance(part, all));
  const aboutness = (passage: number): number =>
    Math.max(...relevances.map((relevance) => closeness(relevance, passage)));
  const sources = asked.passages.map((passage) => indexSentences([readPassage(passage)]));
  const claims = asked.referenceClaims.map((text) => {
    const bearings = sources.map((own, passage) => bearing(text, own, question, aboutness(passage)));
    const having = (wanted: Bearing): number[] =>
      bearings.flatMap((found, passage) => (found === wanted ? passage : []));
    const helpers = having("helps");
    const together = (): Sources =>
      indexSentences(helpers.map((passage) => readPassage(asked.passages[passage] ?? "")));
    const supporters = having("supports");
    // A claim may join facts from several passages.
    const isJoint =
      supporters.length === 0 && helpers.length > 1 && bearing(text, together(), question, 1) === "supports";
    return { text, supportedBy: isJoint ? helpers : supporters, contradictedBy: having("contradicts") };
  });
  const isUseful = (passage: number): boolean =>
    claims.length > 0
      ? claims.some(({ supportedBy }) => supportedBy.includes(passage))
      : relevances.some((relevance) => relevance.ofPassage(passage) >= Math.max(0.45, 0.75 * relevance.bestPassage));
  const passages = asked.passages.map((_, passage) => ({ useful: isUseful(passage) }));
  return { passages, referenceClaims: claims, confidence: 0.8 };
}

/** 1 or more when the passage is about the question. */
function closeness(relevance: Relevance, passage: number): number {
  return relevance.ofPassage(passage) / Math.max(0.25, 0.6 * relevance.bestPassage);
}

function bearing(text: string, passage: Sources, question: Question, aboutness: number): Bearing {
  const polarity = leadingPolarity(text);
  const claim = readSentence(polarity ? polarity.rest : text);
  if (polarity && claim.terms.length === 0) {
    const settles = passage.sentences.some((sentence) => impliedPolarity(sentence, question) !== undefined);
    return aboutness >= (settles ? 1 : 1.5) ? "supports" : "none";
  }
  const { isVerbatim, conflict, strayNumbers, evidence } = alignClaim(claim, passage, question);
  const news = beyond(claim.terms, question.bag);
  const key = news.length > 0 ? news : claim.terms;
  const share = isVerbatim
    ? 1
    : Math.min(coverage(key, passage) + 0.1, coverage(claim.terms, unionOf([passage, question.bag])));
  const isBare = weightOf(claim.terms) < BARE_WEIGHT;
  const isAbout = question.terms.length === 0 || aboutness >= (isBare ? neededAboutness(claim) : 0);
  if (conflict && (isBare ? aboutness >= 1 : coverage(claim.terms, evidence[0]?.bag ?? passage) >= 0.5))
    return "contradicts";
  if (isAbout && strayNumbers.length === 0 && share >= (isBare || aboutness < 1 ? 0.75 : 0.55)) return "supports";
  if (aboutness >= 1 && givesAnotherFigure(claim, passage, question)) return "contradicts";
  return aboutness >= 1 && share >= 0.3 ? "helps" : "none";
}

/** A lone number turns up anywhere by chance; a longer phrase rarely does. */
function neededAboutness({ terms }: Sentence): number {
  return weightOf(terms) <= 2.2 ? 1 : 0.6;
}

/** A sentence that takes up the question, and has another figure in the reference's unit. */
function givesAnotherFigure(claim: Sentence, passage: Sources, question: Question): boolean {
  const figures = beyond(claim.terms, question.bag).filter((term) => term.unit);
  if (figures.length === 0 || figures.some((figure) => presence(figure, passage) > 0)) return false;
  return passage.sentences.some(
    ({ terms, bag }) =>
      Math.max(coverage(question.terms, bag), weightOf(claim.terms) < BARE_WEIGHT ? 0 : coverage(claim.terms, bag)) >=
        0.5 && beyond(terms, question.bag).some(({ unit }) => figures.some((figure) => figure.unit === unit)),
  );
}
