import { alignClaim } from "./align-claim.js";
import { sharesSubject } from "./other-answer.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import type { Question } from "./read-question.js";
import { beyond, coverage, isBare, presence, unionOf, weightOf } from "./read-terms.js";
import { readSentence, type Sentence, type Sources, surroundings } from "./sources.js";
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

  // A short phrase has to stand in one place; a long claim may draw on the whole passage.
  const near = evidence
    .slice(0, bare ? 1 : 2)
    .flatMap((sentence) =>
      evidence.slice(0, 2).some(({ text }) => OPENS_WITH_PRONOUN.test(text))
        ? surroundings(sentence, passage)
        : sentence,
    );
  const home = weightOf(claim.terms) < 8 ? unionOf(near.map(({ bag }) => bag)) : passage;
  const news = beyond(claim.terms, question.bag);
  const share = isVerbatim
    ? 1
    : Math.min(
        coverage(news.length > 0 ? news : claim.terms, home) + 0.1,
        coverage(claim.terms, unionOf([home, question.bag])),
      );
  const needed = bare || aboutness < 1 ? 0.75 : 0.55;
  const isOwnEvidence =
    isVerbatim && isUnmatched && weightOf(claim.terms.filter(({ kind }) => kind !== "number")) >= 1.5;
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
  if (aboutness >= 1 && givesAnotherFigure(claim, passage, question))
    return { kind: "contradicts", confidence: UNSURE };
  // A passage on the question may say the same in other words.
  const confidence = Math.min(aboutness >= 1.5 ? 0.78 : SURE, share >= needed ? UNSURE : sureness(share, needed));
  return { kind: aboutness >= 1 && share >= 0.3 ? "helps" : "none", confidence };
}

/** A sentence on the same subject, with another figure in the reference's unit. */
function givesAnotherFigure(claim: Sentence, passage: Sources, question: Question): boolean {
  const figures = beyond(claim.terms, question.bag).filter((term) => term.unit && presence(term, passage) === 0);
  return passage.sentences.some(
    (sentence) =>
      sharesSubject(sentence, claim, question) &&
      beyond(sentence.terms, unionOf([question.bag, claim.bag])).some(({ unit }) =>
        figures.some((figure) => figure.unit === unit),
      ),
  );
}
