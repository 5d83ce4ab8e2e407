import type { Grade, ReferenceEvidence } from "../evidence.js";
import type { ReferenceQuestion } from "../judge.js";
import { findInAnswer } from "./find-in-answer.js";
import { leadingPolarity } from "./polarity.js";
import { readMoves } from "./read-moves.js";
import { type Question, readQuestion } from "./read-question.js";
import { beyond, unionOf, weightOf } from "./read-terms.js";
import { indexSentences, readSentence, type Sentence, standsIn } from "./sources.js";
import { lowest, SURE } from "./sureness.js";

const ASIDE = /^(?:\(|（|(?:note|see|for (?:example|instance|details|more)|e\.g)\b|注[:：意]|例如|比如|详见|参见)/i;

export function judgeReference({
  question: text,
  history,
  referenceClaims,
  sentences,
}: ReferenceQuestion): Omit<ReferenceEvidence, "judge"> {
  const question = readQuestion(text, history);
  const reference = referenceClaims.join(" ");
  // "I could not find whether it is 15 days" holds the reference's words, and does not assert them.
  const said = readMoves(sentences, (sentence) => standsIn(sentence, reference))
    .filter(({ role }) => role !== "gap" && role !== "decline" && role !== "clarify")
    .map((move) => readSentence(move.text));
  const answer = indexSentences([said]);
  const copies = new Set(sentences);
  const findings = referenceClaims.map((claim) =>
    copies.has(claim)
      ? { verdict: "covered" as const, confidence: SURE }
      : findInAnswer(claim, answer, question, referenceClaims.length === 1),
  );
  // An answer may give a yes or no only by stating its grounds.
  const [verdict, grounds] = findings;
  const opensWithVerdict = question.parts.length === 1 && leadingPolarity(referenceClaims[0] ?? "")?.rest === "";
  if (opensWithVerdict && verdict?.verdict === "missed" && grounds?.verdict === "covered") findings[0] = grounds;
  const claims = findings.map(({ confidence: _, ...finding }, place) => {
    const claim = referenceClaims[place] ?? "";
    return { text: claim, essential: place === 0 || !(opensWithVerdict || ASIDE.test(claim)), ...finding };
  });
  return {
    claims,
    grade: gradeOf(claims, said, readSentence(reference), question),
    confidence: lowest(findings.map(({ confidence }) => confidence)),
  };
}

function gradeOf(
  claims: ReferenceEvidence["claims"],
  said: Sentence[],
  reference: Sentence,
  question: Question,
): Grade {
  if (claims.some(({ verdict }) => verdict === "contradicted")) return "D";
  const missed = claims.filter(({ verdict }) => verdict === "missed");
  if (missed.length > 0) return missed.some(({ essential }) => essential) ? "A" : "E";
  const known = unionOf([reference.bag, question.bag]);
  return weightOf(said.flatMap(({ terms }) => beyond(terms, known))) >= 3 ? "B" : "C";
}
