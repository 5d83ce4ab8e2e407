import type { AnswerEvidence, Claim } from "../evidence.js";
import type { AnswerQuestion } from "../judge.js";
import { type Check, checkClaim } from "./check-claim.js";
import { judgeTopic } from "./judge-topic.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import { type Move, readMoves } from "./read-moves.js";
import { type Part, type Question, readQuestion } from "./read-question.js";
import { readStance } from "./read-stance.js";
import { coverage, weightOf } from "./read-terms.js";
import { closestSentences, indexPassages, readSentence, type Sentence, type Sources, standsIn } from "./sources.js";

export function judgeAnswer({
  question: text,
  history,
  passages,
  sentences,
}: AnswerQuestion): Omit<AnswerEvidence, "judge"> {
  const question = readQuestion(text, history);
  const sources = indexPassages(passages);
  const isGrounded = (said: string): boolean => checkClaim(readSentence(said), sources, question).doubt < 0.2;
  const { stance, statements, refusals, isMixed } = readStance(
    readMoves(sentences, (said) => isQuoted(said, sources)),
    question,
    isGrounded,
  );
  const checked = statements.map(({ text, sentence, isListItem }) => {
    const said = readSentence(text);
    const { verdict, evidence, reason, doubt } = checkStatement(said, statements, sources, question);
    return { text, terms: said.terms, bag: said.bag, sentence, isListItem, verdict, evidence, reason, doubt };
  });
  const topic = judgeTopic(checked, question, sources);
  const parts = question.parts.map((part, place) => ({
    text: part.text,
    addressed: topic.addressed[place] === true && !isWithheld(part, question, refusals),
  }));
  const claims = checked.map(
    ({ text, sentence, verdict, evidence, reason, doubt }, place): Claim => ({
      text,
      sentence,
      onTopic: topic.onTopic[place] === true,
      verdict,
      citations: verdict === "unsupported" ? [] : evidence.map(({ passage, text: quote }) => ({ passage, quote })),
      ...(reason && { reason }),
      confidence: verdict === "supported" ? 1 - doubt : doubt,
    }),
  );
  const isPartial =
    refusals.length > 0 || (parts.some((part) => part.addressed) && parts.some((part) => !part.addressed));
  const worst = checked.reduce((highest, { doubt }) => Math.max(highest, doubt), 0);
  return {
    stance: stance === "answered" && isPartial ? "partly_answered" : stance,
    parts,
    sentences,
    claims,
    confidence: Math.min(isMixed ? 0.75 : 0.98, Math.max(worst, 1 - worst)),
  };
}

/** Short sentences such as "I don't know" turn up in passages by chance, or as canned replies. */
function isQuoted(text: string, sources: Sources): boolean {
  const { terms } = readSentence(text);
  if (weightOf(terms) < 4 && !/[?？]$/.test(text)) return false;
  if (/^(?:sorry|i'm sorry|i am sorry|很?抱歉|对不起)/i.test(text)) return false;
  return closestSentences(terms, sources, []).some((source) => standsIn(text, source.text));
}

function checkStatement(said: Sentence, all: readonly Move[], sources: Sources, question: Question): Check {
  const polarity = leadingPolarity(said.text);
  if (!polarity) return checkClaim(said, sources, question);
  const grounds = polarity.rest || all.find((other) => !leadingPolarity(other.text))?.text;
  // A yes or no stands or falls with the grounds given for it.
  if (grounds && readSentence(grounds).terms.length > 0) return checkClaim(readSentence(grounds), sources, question);
  const [source] = closestSentences(question.terms, sources, []);
  const implied = source && impliedPolarity(source, question);
  if (!source || coverage(question.terms, sources) < 0.4) return { verdict: "unsupported", doubt: 0.7, evidence: [] };
  if (implied === !polarity.isYes && (polarity.isYes || coverage(question.terms, source.bag) >= 0.95))
    return { verdict: "contradicted", doubt: 0.6, evidence: [source] };
  return { verdict: "supported", doubt: implied === polarity.isYes ? 0.25 : 0.45, evidence: [source] };
}

/** Whether the answer says that it has nothing on this part in particular. */
function isWithheld(part: Part, { parts }: Question, refusals: readonly Move[]): boolean {
  return refusals.some(({ text }) => {
    const { bag } = readSentence(text);
    const share = coverage(part.terms, bag);
    return (
      parts.length > 1 && share >= 0.4 && parts.every((other) => other === part || coverage(other.terms, bag) < share)
    );
  });
}
