import type { Grade, ReferenceEvidence } from "../evidence.js";
import type { ReferenceQuestion } from "../judge.js";
import { alignClaim } from "./align-claim.js";
import { impliedPolarity, leadingPolarity } from "./polarity.js";
import { readMoves } from "./read-moves.js";
import { type Question, readQuestion } from "./read-question.js";
import { beyond, clausesOf, coverage, presence, type Term, unionOf, weightOf } from "./read-terms.js";
import { indexSentences, readSentence, type Sentence, type Sources, standsIn } from "./sources.js";

type ReferenceClaim = ReferenceEvidence["claims"][number];
type Finding = Pick<ReferenceClaim, "verdict" | "reason">;

const ASIDE = /^(?:\(|（|(?:note|see|for (?:example|instance|details|more)|e\.g)\b|注[:：意]|例如|比如|详见|参见)/i;
const BARE_WEIGHT = 6;

export function judgeReference(asked: ReferenceQuestion): Omit<ReferenceEvidence, "judge"> {
  const question = readQuestion(asked.question, asked.history);
  const reference = asked.referenceClaims.join(" ");
  // "I could not find whether it is 15 days" holds the reference's words, and does not assert them.
  const said = readMoves(asked.sentences, (text) => standsIn(text, reference))
    .filter(({ role }) => role !== "gap" && role !== "decline" && role !== "clarify")
    .map(({ text }) => readSentence(text));
  const answer = indexSentences([said]);
  const opensWithVerdict = question.parts.length === 1 && leadingPolarity(reference) !== undefined;
  const claims = asked.referenceClaims.map((text, place): ReferenceClaim => {
    const finding = standsInAnswer(text, asked.sentences, said)
      ? { verdict: "covered" as const }
      : find(text, answer, question);
    return { text, essential: place === 0 || !(opensWithVerdict || ASIDE.test(text)), ...finding };
  });
  // An answer may give a yes or no only by stating its grounds.
  const [first, second] = claims;
  if (first?.verdict === "missed" && leadingPolarity(first.text)?.rest === "" && second?.verdict === "covered")
    first.verdict = "covered";
  return { claims, grade: gradeOf(claims, said, readSentence(reference), question), confidence: 0.8 };
}

/** The reference's own words, where they open the answer's sentence or were too odd to be read as terms. */
function standsInAnswer(text: string, sentences: readonly string[], said: readonly Sentence[]): boolean {
  return (
    said.length > 0 && sentences.some((sentence) => sentence.length <= text.length + 4 && standsIn(text, sentence))
  );
}

function find(text: string, answer: Sources, question: Question): Finding {
  const polarity = leadingPolarity(text);
  const claim = readSentence(polarity ? polarity.rest : text);
  const { isVerbatim, conflict } = alignClaim(claim, answer, question);
  const news = beyond(claim.terms, question.bag);
  const key = weightOf(news) >= 0.5 ? news : claim.terms;
  if (polarity) {
    const stated = answer.sentences
      .map((sentence) => leadingPolarity(sentence.text)?.isYes)
      .find((yes) => yes !== undefined);
    const implied = answer.sentences
      .map((sentence) => impliedPolarity(sentence, question))
      .find((yes) => yes !== undefined);
    if (stated === !polarity.isYes) return { verdict: "contradicted" };
    if (!conflict && stated !== undefined && question.parts.length === 1) return { verdict: "covered" };
    if (!conflict && implied === polarity.isYes && question.parts.length === 1) return { verdict: "covered" };
    if (key.length === 0) {
      if (stated !== undefined) return { verdict: "covered" };
      return { verdict: implied === undefined ? "missed" : implied === polarity.isYes ? "covered" : "contradicted" };
    }
  }
  if (isVerbatim && !deniesBareAnswer(claim, answer)) return { verdict: "covered" };
  if (conflict) return { verdict: "contradicted", reason: `${conflict.found} ≠ ${conflict.claimed}` };
  if (deniesBareAnswer(claim, answer) || givesAnotherFigure(key, claim, answer, question))
    return { verdict: "contradicted" };
  if (covers(key, answer, question)) return { verdict: "covered" };
  return { verdict: namesAnother(key, answer, question) ? "contradicted" : "missed" };
}

/** "It is not Paris" holds the reference "Paris". */
function deniesBareAnswer({ terms }: Sentence, answer: Sources): boolean {
  const [first] = terms;
  if (!first || first.afterNegation > 0 || (first.kind !== "number" && weightOf(terms) > 3)) return false;
  const mentions = answer.sentences.flatMap((sentence) => sentence.terms.filter(({ term }) => term === first.term));
  const isShort = answer.sentences.every((sentence) => weightOf(sentence.terms) < 2 * BARE_WEIGHT);
  return isShort && mentions.length > 0 && mentions.every(({ afterNegation }) => afterNegation === 1);
}

function covers(key: Term[], answer: Sources, question: Question): boolean {
  const figures = key.filter(({ kind }) => kind === "number");
  const names = key.filter(({ kind }) => kind === "name");
  const [only, ...others] = question.parts;
  if (others.length === 0 && only?.wants === "number" && figures.length > 0) {
    // The figure is the answer; the words around it are its setting.
    const asked =
      weightOf(key) < BARE_WEIGHT ? figures : figures.filter(({ clause }) => clause === figures[0]?.clause).slice(0, 1);
    return beyond(asked, answer).length === 0;
  }
  if (others.length === 0 && only?.wants === "name" && names.length > 0 && coverage(names, answer) >= 0.9) return true;
  const isStrict = others.length > 0 || weightOf(key) < BARE_WEIGHT;
  if (isStrict && beyond(figures, answer).length > 0) return false;
  if (isStrict && clausesOf(key).some((clause) => weightOf(clause) >= 1 && coverage(clause, answer) < 0.3))
    return false;
  return (
    coverage(key, answer) >= (isStrict ? 0.6 : 0.5) ||
    (names.length === 2 && key.length === 2 && isSurnameAlone(names, answer, question))
  );
}

/** "Nadella" for "Satya Nadella". */
function isSurnameAlone([given, family]: Term[], answer: Sources, question: Question): boolean {
  if (!given || !family || family.start !== given.end + 1 || question.parts[0]?.wants !== "name") return false;
  return answer.sentences.some(({ terms }) =>
    terms.some(
      ({ term }, place) =>
        term === family.term &&
        !/name|word/.test(
          terms[place - 1]?.end === (terms[place]?.start ?? 0) - 1 ? (terms[place - 1]?.kind ?? "") : "",
        ),
    ),
  );
}

/** The answer's sentences that reply to the question: bare ones, and those that repeat it. */
function replies(answer: Sources, question: Question, claim?: Sentence): Sentence[] {
  return answer.sentences.filter(
    ({ terms, bag }) =>
      (weightOf(terms) < 4 && answer.sentences.length === 1) ||
      question.parts.some((part) => coverage(part.terms, bag) >= 0.5) ||
      (claim !== undefined && weightOf(claim.terms) >= BARE_WEIGHT && coverage(claim.terms, bag) >= 0.5),
  );
}

function givesAnotherFigure(key: Term[], claim: Sentence, answer: Sources, question: Question): boolean {
  const figures = key.filter(({ kind }) => kind === "number");
  const isGiven = (figure: Term): boolean =>
    answer.sentences.some(({ terms }) =>
      terms.some((term) => (term.unit && figure.unit ? term.root === figure.root : term.term === figure.term)),
    );
  const missing = figures.filter((figure) => !isGiven(figure));
  // With several parts, another figure may be the answer to another part.
  const strays = (question.parts.length > 1 ? [] : replies(answer, question, claim))
    .flatMap(({ terms }) => terms)
    .filter(
      (term) =>
        term.kind === "number" &&
        !figures.some((figure) => figure.term === term.term && isGiven(figure)) &&
        presence(term, question.bag) === 0,
    );
  const isBare = weightOf(key) < BARE_WEIGHT;
  return missing.some((figure) =>
    strays.some((stray) =>
      figure.unit && stray.unit
        ? (figure.unit.dimension === stray.unit.dimension || figure.term === stray.term) &&
          (isBare || missing.length === figures.length)
        : (isBare && !figure.unit === !stray.unit) ||
          (isBare && answer.sentences.every(({ terms }) => terms.length <= 2)),
    ),
  );
}

/** The reference is a short name, and the answer puts another in its place. */
function namesAnother(key: Term[], answer: Sources, question: Question): boolean {
  if (question.parts.length > 1 || weightOf(key) > 4 || coverage(key, answer) > 0.5) return false;
  const isName = question.parts[0]?.wants === "name" || key.some(({ kind }) => kind === "name");
  return (
    isName &&
    replies(answer, question).some(({ terms }) => {
      const news = beyond(terms, unionOf([question.bag]));
      const isNamed = terms.length === 1 || news.some(({ kind }) => kind === "name" || kind === "han");
      return (
        isNamed &&
        weightOf(news) >= 1 &&
        weightOf(news) <= 4 &&
        coverage(news, new Set(key.map(({ term }) => term))) < 0.9
      );
    })
  );
}

function gradeOf(claims: ReferenceClaim[], said: Sentence[], reference: Sentence, question: Question): Grade {
  if (claims.some(({ verdict }) => verdict === "contradicted")) return "D";
  const missed = claims.filter(({ verdict }) => verdict === "missed");
  if (missed.some(({ essential }) => essential)) return "A";
  if (missed.length > 0) return "E";
  const known = unionOf([reference.bag, question.bag]);
  return weightOf(said.flatMap(({ terms }) => beyond(terms, known))) >= 3 ? "B" : "C";
}
