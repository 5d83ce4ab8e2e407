import { leadingPolarity } from "./polarity.js";
import type { Part, Question } from "./read-question.js";
import { bagOf, beyond, coverage, isBare, unionOf, weightOf } from "./read-terms.js";
import { measureRelevance, type Relevance } from "./relevance.js";
import { closestSentences, type Sentence, type SourceSentence, type Sources } from "./sources.js";

import { OPENS_WITH_PRONOUN } from "./vocabulary.js";

export interface Statement extends Sentence {
  /** The passage sentences that it rests on. */
  evidence: SourceSentence[];
  isListItem: boolean;
}

export interface Topic {
  /** One for each statement. */
  onTopic: boolean[];
  /** One for each part of the question. */
  addressed: boolean[];
}

export function judgeTopic(statements: readonly Statement[], question: Question, sources: Sources): Topic {
  const fits = question.parts.map((part) => {
    const relevance = measureRelevance(part, sources);
    return statements.map((statement) => fit(statement, part, relevance, sources));
  });
  const direct = statements.map((_, place) => fits.some((part) => (part[place] ?? 0) >= 1));
  const anchors = statements.filter((_, place) => direct[place]);
  const anchorBag = direct.every(Boolean) ? undefined : bagOf(anchors.flatMap(({ terms }) => terms));
  const anchorPassages = new Set(anchors.map(({ evidence }) => evidence[0]?.passage));
  const elaborates = ({ terms, text, evidence, isListItem }: Statement): boolean =>
    anchors.length > 0 &&
    (isListItem ||
      anchorPassages.has(evidence[0]?.passage) ||
      (anchorBag !== undefined && coverage(terms, anchorBag) >= 0.25) ||
      OPENS_WITH_PRONOUN.test(text));
  return {
    onTopic: statements.map((statement, place) => direct[place] === true || elaborates(statement)),
    addressed: question.parts.map((part, place) => {
      const own = fits[place] ?? [];
      if (question.parts.length === 1) return anchors.length > 0;
      return statements.some((statement, at) => {
        const best = Math.max(...fits.map((other) => other[at] ?? 0));
        return (own[at] ?? 0) >= 1 && ((own[at] ?? 0) >= best || alsoAnswers(statement, part, question));
      });
    }),
  };
}

/** 1 or more when the statement is about this part of the question. */
function fit(statement: Statement, part: Part, relevance: Relevance, sources: Sources): number {
  if (part.terms.length === 0) return 1;
  if (part.wants === "yesOrNo" && leadingPolarity(statement.text)) return 2;
  const bare = isBare(statement.terms);
  const isOfTheRightKind = ({ passage }: SourceSentence): boolean =>
    bare ||
    (part.wants === "number" &&
      statement.terms.some(({ kind }) => kind === "number") &&
      relevance.ofPassage(passage) >= 0.8 * relevance.bestPassage);
  const homes = bare
    ? [...statement.evidence, ...closestSentences(statement.terms, sources, part.terms)].filter(
        (home, place) => place === 0 || coverage(statement.terms, home.bag) >= 0.8,
      )
    : statement.evidence.slice(0, 1);
  const own = relevance.of(statement.bag);
  const byWording = own / Math.max(0.25, 0.6 * relevance.bestSentence);
  if (homes.length === 0) return Math.max(byWording, bare || own > 0.1 ? 1 : 0);
  const bySource = homes.map(
    (home) =>
      relevance.ofSentence(home) / Math.max(0.12, (isOfTheRightKind(home) ? 0.3 : 0.45) * relevance.bestSentence),
  );
  return Math.max(byWording, ...bySource);
}

/** Whether a statement that is nearer to another part answers this one too. */
function alsoAnswers(statement: Statement, part: Part, question: Question): boolean {
  const others = question.parts.filter((other) => other !== part);
  const distinctive = beyond(part.terms, unionOf(others.map(({ bag }) => bag)));
  const news = beyond(statement.terms, question.bag);
  const numbers = news.filter(({ kind }) => kind === "number").length;
  const rivals = others.filter(({ wants }) => wants === part.wants).length;
  if (part.wants === "number" && numbers === 0) return false;
  if (coverage(distinctive, statement.bag) >= 0.5) return true;
  if (part.wants === "number") return numbers > rivals && weightOf(distinctive) <= 2;
  return weightOf(distinctive) <= 1 && (part.wants !== "name" || news.some(({ kind }) => kind !== "number"));
}
