import { alignClaim } from "./align-claim.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import type { Question } from "./read-question.js";
import { beyond, coverage, isBare, isPaired, unionOf, weightOf } from "./read-terms.js";
import { hasRivalFigure } from "./rival-figure.js";
import { readSentence, type Sentence, type SourceSentence, type Sources, surroundings } from "./sources.js";
import { SURE, sureness, UNSURE } from "./sureness.js";
import { OPENS_WITH_PRONOUN } from "./vocabulary.js";

export interface Bearing {
  /** A passage that helps holds some of the claim. */
  kind: "supports" | "helps" | "contradicts" | "none";
  confidence: number;
}

/**
 * How one passage bears on one reference claim. `aboutness` is 1 or more when the passage is about the question.
 * `isUnmatched` says that no passage is, as when the question is put in other words.
 */
export function weighPassage(
  text: string,
  passage: Sources,
  question: Question,
  aboutness: number,
  isUnmatched: boolean,
): Bearing {
  const polarity = leadingPolarity(text);
  const claim = readSentence(polarity ? polarity.rest : text);
  if (polarity && claim.terms.length === 0) {
    const settles = passage.sentences.some((sentence) => impliedPolarity(sentence, question) !== undefined);
    return { kind: aboutness >= (settles ? 1 : 1.5) ? "supports" : "none", confidence: UNSURE };
  }
  const { isVerbatim, conflict, strays, evidence } = alignClaim(claim, passage, question);
  const closest = evidence[0]?.bag ?? passage;
  const bare = isBare(claim.terms);
  if (conflict && (bare ? aboutness >= 1 : coverage(claim.terms, closest) >= 0.5))
    return { kind: "contradicts", confidence: UNSURE };

  const share = isVerbatim ? 1 : shareHeld(claim, evidence, passage, question);
  const needed = bare || aboutness < 1 ? 0.75 : 0.55;
  const isOwnEvidence =
    isVerbatim &&
    isUnmatched &&
    weightOf(claim.terms.filter(({ kind }) => kind !== "number")) >= (aboutness >= 0.5 ? 0.5 : 1.5);
  const isAbout =
    question.terms.length === 0 ||
    !bare ||
    isOwnEvidence ||
    aboutness >= (isVerbatim && weightOf(claim.terms) > 2.2 ? 0.6 : 1);
  if (isAbout && strays.length === 0 && share >= needed)
    return {
      kind: "supports",
      confidence: isVerbatim && (!bare || aboutness >= 1.3) ? SURE : Math.min(0.9, sureness(share, needed)),
    };
  if (aboutness >= 1 && hasRivalFigure(claim, passage.sentences, question))
    return { kind: "contradicts", confidence: UNSURE };
  // A passage on the question may say the same in other words.
  const confidence = Math.min(aboutness >= 1.5 ? 0.78 : SURE, share >= needed ? UNSURE : sureness(share, needed));
  return { kind: aboutness >= 1 && share >= 0.3 ? "helps" : "none", confidence };
}

function shareHeld({ terms }: Sentence, evidence: SourceSentence[], passage: Sources, question: Question): number {
  // A short phrase has to stand in one place; a long claim may draw on the whole passage.
  const leansBack = evidence.slice(0, 2).some(({ text }) => OPENS_WITH_PRONOUN.test(text));
  const near = evidence
    .slice(0, isBare(terms) ? 1 : 2)
    .flatMap((one) => (leansBack ? surroundings(one, passage) : one));
  const home = weightOf(terms) < 8 ? unionOf(near.map(({ bag }) => bag)) : passage;
  const news = beyond(terms, question.bag);
  // The pieces of a bare phrase, found in a sentence about something else, are there by chance.
  const isByChance =
    isBare(terms) && question.parts.every((part) => part.terms.length > 0 && coverage(part.terms, home) < 0.3);
  if (isByChance && (terms.length === 1 || terms.some((term) => !isPaired(term, home)))) return 0;
  return Math.min(coverage(news.length > 0 ? news : terms, home) + 0.1, coverage(terms, unionOf([home, question.bag])));
}
