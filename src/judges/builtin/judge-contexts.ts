import type { ContextEvidence } from "../evidence.js";
import type { ContextsQuestion } from "../judge.js";
import { readQuestion } from "./read-question.js";
import { measureRelevance } from "./relevance.js";
import { indexPassages } from "./sources.js";
import { lowest, sureness } from "./sureness.js";
import { type Bearing, weighPassage } from "./weigh-passage.js";

const USEFUL_SHARE = 0.45;

export function judgeContexts({
  question: text,
  history,
  passages,
  referenceClaims,
}: ContextsQuestion): Omit<ContextEvidence, "judge"> {
  const question = readQuestion(text, history);
  const all = indexPassages(passages);
  const relevances = question.parts.map((part) => measureRelevance(part, all));
  /** 1 or more when the passage takes up enough of the question, and is not far behind the best one. */
  const aboutness = (passage: number, floor: number, shareOfBest: number): number =>
    Math.max(
      ...relevances.map(
        ({ ofPassage, bestPassage }) => ofPassage(passage) / Math.max(floor, shareOfBest * bestPassage),
      ),
    );

  if (referenceClaims.length === 0) {
    const merits = passages.map((_, passage) => aboutness(passage, USEFUL_SHARE, 0.75));
    // Sharing the question's words is weaker evidence than holding the reference.
    const confidence = Math.min(0.85, lowest(merits.map((merit) => sureness(merit, 1))));
    return { passages: merits.map((merit) => ({ useful: merit >= 1 })), referenceClaims: [], confidence };
  }

  const each = passages.map((passage, place) => ({
    sources: indexPassages([passage]),
    about: aboutness(place, 0.28, 0.6),
  }));
  const isUnmatched = each.every(({ about }) => about < 1);
  const weighed = referenceClaims.map((claim) => {
    const bearings = each.map(({ sources, about }) => weighPassage(claim, sources, question, about, isUnmatched));
    const having = (wanted: Bearing["kind"]): number[] =>
      bearings.flatMap(({ kind }, place) => (kind === wanted ? place : []));
    const [supporters, helpers] = [having("supports"), having("helps")];
    // A claim may join facts from several passages.
    const isJoint =
      supporters.length === 0 &&
      helpers.length > 1 &&
      weighPassage(claim, indexPassages(passages.filter((_, place) => helpers.includes(place))), question, 1, false)
        .kind === "supports";
    const surest = Math.max(
      0,
      ...bearings.filter(({ kind }) => kind === "supports").map(({ confidence }) => confidence),
    );
    // Another version of a source is about the question as much as that source is.
    const bar = 0.8 * Math.max(0, ...supporters.map((place) => each[place]?.about ?? 0));
    const contradictedBy = having("contradicts").filter((place) => (each[place]?.about ?? 0) >= bar);
    return {
      claim: { text: claim, supportedBy: isJoint ? helpers : supporters, contradictedBy },
      confidence: surest || lowest(bearings.map(({ confidence }) => confidence)),
    };
  });
  return {
    passages: passages.map((_, place) => ({ useful: weighed.some(({ claim }) => claim.supportedBy.includes(place)) })),
    referenceClaims: weighed.map(({ claim }) => claim),
    confidence: lowest(weighed.map(({ confidence }) => confidence)),
  };
}
