import type { Stance } from "../evidence.js";
import { type Move, plainForm, type Role } from "./read-moves.js";
import type { Question } from "./read-question.js";
import { beyond, coverage, readTerms, weightOf } from "./read-terms.js";
import { readSentence } from "./sources.js";

export interface Reading {
  /** Whether an answer is whole or partial is settled later, by the question's parts. */
  stance: Exclude<Stance, "partly_answered">;
  /** The moves that assert something. None, unless it answered. */
  statements: Move[];
  /** The moves that withhold something. */
  refusals: Move[];
  /** Whether it both withholds and asserts, which is when the stance is hardest to read. */
  isMixed: boolean;
}

const REFUSING: ReadonlySet<Role> = new Set(["gap", "decline", "handOff", "falsePremise"]);
const FULL_ANSWER = 4;
const ABOUT_THE_SPEAKERS =
  /^(?:as an?|i(?:'m| am| can(?! tell)| would| suggest| recommend)|my|if you|you (?:can|may))\b|^(?:作为|我|如果[您你]|[您你]可以|建议)/i;
const ABOUT_THE_EXCHANGE =
  /\b(?:your|the|this) (?:question|query)\b|\bmore (?:context|details|information)\b|\b(?:help|assist) you\b|(?:这个|该|[您你]的)问题|上下文|更多的?(?:信息|细节|背景)|有误|帮助?[您你]|^我(?!们)/i;
const ASKS_WHERE_TO_TURN = /\b(?:who|whom|where|how (?:do|can|should|to)|what (?:should|do|can|to))\b|谁|哪|怎么|如何/i;

export function readStance(moves: readonly Move[], question: Question, isGrounded: (text: string) => boolean): Reading {
  // To a yes-or-no question, "that is not true" is just a no.
  const isYesOrNo = question.parts.some(({ wants }) => wants === "yesOrNo");
  const refusals = moves.filter(({ role }) => REFUSING.has(role) && !(isYesOrNo && role === "falsePremise"));
  const asserted = moves.filter(({ role }) => role === "statement" || (isYesOrNo && role === "falsePremise"));
  const isMixed = refusals.length > 0 && asserted.length > 0;
  const reading = (stance: Reading["stance"], statements: Move[] = []): Reading => ({
    stance,
    statements,
    refusals,
    isMixed,
  });
  if (refusals.length > 0) {
    const statements = besideRefusal(asserted, refusals, moves, question);
    return statements.length > 0 ? reading("answered", statements) : reading("refused");
  }
  const referrals = moves.filter(({ role }) => role === "referral");
  const isAnswer = ({ text }: Move): boolean =>
    isGrounded(text) || (asserted.length === 0 ? ASKS_WHERE_TO_TURN.test(question.text) : /\d|@/.test(text));
  const statements = [...asserted, ...referrals.filter(isAnswer)].sort((a, b) => a.sentence - b.sentence);
  if (asksBack(moves, statements)) return reading("asked_to_clarify");
  return statements.length === 0 && referrals.length > 0 ? reading("refused") : reading("answered", statements);
}

const SETS_OUT_CHOICES =
  /\b(?:depends|several|different|multiple|more than one|(?:types|kinds) of|could (?:mean|refer))\b|取决于|多种|几种|不同|可能指/i;

function asksBack(moves: readonly Move[], statements: readonly Move[]): boolean {
  const request = moves.find(({ role }) => role === "clarify");
  if (!request) return false;
  const isChoice = ({ text, isListItem, sentence }: Move): boolean =>
    !/\d/.test(text) && (SETS_OUT_CHOICES.test(text) || (isListItem && sentence > request.sentence));
  return statements.every(isChoice);
}

/** The statements that still answer the question, as against those that only explain why it is not answered. */
function besideRefusal(asserted: Move[], refusals: Move[], moves: readonly Move[], question: Question): Move[] {
  const has = (move: Move, cue: "guess" | "explainsRefusal" | "describesSources"): boolean =>
    move.cues[cue].test(plainForm(move.text));
  if (refusals.some(({ role }) => role === "falsePremise")) return [];
  const [opening] = refusals;
  const places = new Map(moves.map((move, place) => [move, place]));
  const isAfter = (move: Move, refusal?: Move): boolean =>
    !!refusal && (places.get(move) ?? 0) > (places.get(refusal) ?? 0);
  const isTotal = (refusal: Move): boolean => question.parts.length === 1 && coversQuestion(refusal, question);
  const givesFigure = ({ text }: Move): boolean =>
    beyond(readTerms(text), question.bag).some(({ kind }) => kind === "number");

  if (opening?.role !== "gap" && asserted.every((move) => isAfter(move, opening))) {
    const plain = asserted.filter((move) => !has(move, "explainsRefusal") && !has(move, "describesSources"));
    const goesOn =
      asserted.filter(({ isListItem }) => isListItem).length >= 2 ||
      plain.some((move) => has(move, "guess") || givesFigure(move) || namesTheSubject(move, question)) ||
      plain.length > asserted.length / 2;
    return goesOn ? asserted : [];
  }
  // Whatever comes before giving up on the whole question was only an account of the documents.
  const givenUp = refusals.findLast(isTotal);
  const listsSources = asserted.some((lead) => /[:：]$/.test(lead.text) && has(lead, "describesSources"));
  const describes = (move: Move): boolean => has(move, "describesSources") || (move.isListItem && listsSources);
  const own = asserted.filter((move) => !describes(move));
  // A full answer is not undone by a stock refusal at its end.
  if (own.length >= FULL_ANSWER) return asserted;
  const answering = asserted.filter((move) => {
    if (describes(move)) return !givenUp && givesFigure(move);
    if (has(move, "guess")) return true;
    if (givenUp && !isAfter(move, givenUp))
      return answersAlready(move, givenUp, question) || (isAfter(move, opening) && givesFigure(move));
    const isAside =
      ABOUT_THE_EXCHANGE.test(move.text) || (has(move, "explainsRefusal") && ABOUT_THE_SPEAKERS.test(move.text));
    return !isAside || givesFigure(move);
  });
  return answering.length > 0 ? asserted : [];
}

function namesTheSubject({ text }: Move, question: Question): boolean {
  const [subject] = readTerms(text);
  return question.terms.some(({ term, kind }) => kind === "name" && term === subject?.term);
}

const ABOUT_THE_GAP = readSentence(
  "sorry unfortunately afraid apologize information details documents passages context provided given available enough sufficient specific exact answer question find know mention contain unable able determine based relevant cover say handbook 抱歉 对不起 资料 文档 信息 内容 相关 提供 提及 提到 找到 回答 问题 确定 知道 包含 说明 具体 明确",
).bag;
const ONLY_THE_REST = /\b(?:other|further|more|additional|else|beyond|rest|remaining)\b|其他|其余|更多|进一步/i;

/** A refusal that names nothing in particular, or that names what was asked. */
function coversQuestion({ text }: Move, question: Question): boolean {
  if (ONLY_THE_REST.test(text)) return false;
  const { terms, bag } = readSentence(text);
  const named = beyond(terms, ABOUT_THE_GAP);
  return weightOf(named) < 1 || (coverage(question.terms, bag) >= 0.5 && coverage(named, question.bag) >= 0.4);
}

/** A statement that takes up more of the question than the refusal does is an answer, and the refusal is a caveat. */
function answersAlready(move: Move, refusal: Move, question: Question): boolean {
  const said = readSentence(move.text);
  const withheld = readSentence(refusal.text).bag;
  const rest = beyond(question.terms, withheld);
  const givesAskedFigure =
    question.parts[0]?.wants === "number" &&
    said.terms.some((term) => term.kind === "number") &&
    weightOf(rest) >= 2 &&
    coverage(rest, said.bag) >= 0.4;
  return givesAskedFigure || coverage(question.terms, said.bag) >= Math.max(0.75, coverage(question.terms, withheld));
}
