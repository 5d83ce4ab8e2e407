import type { AnswerEvidence } from "../judges/evidence.js";
import { essentialClaims } from "../metrics/answer-correctness.js";
import { scoreValue } from "../metrics/score.js";
import type { Blame, Facts } from "./facts.js";
import { namePassage, quote, sentences } from "./quote.js";

export const EMPTY_ANSWER: Blame = {
  cause: "empty_answer",
  evidence: { en: "The system returned no text.", zh: "系统没有返回任何文字。" },
};

/** What is wrong with the answer to an in-scope question, whoever is to blame. `failed` names the failed checks. */
export function faultInAnswer(facts: Facts, answer: AnswerEvidence, failed: readonly string[]): Blame {
  if (failed.includes("false_refusal")) {
    const evidence =
      answer.stance === "refused"
        ? { en: "The system refused.", zh: "系统拒绝了回答。" }
        : { en: "The system asked to clarify a question that is not ambiguous.", zh: "问题并无歧义，系统却要求澄清。" };
    return { cause: "false_refusal", evidence };
  }
  return (
    (failed.includes("faithfulness") ? hallucinated(facts, answer) : undefined) ??
    (failed.includes("answer_correctness") ? incorrect(facts) : undefined) ??
    (failed.includes("answer_relevance") || !answer.parts.some((part) => part.addressed)
      ? offTopic(answer)
      : undefined) ??
    incomplete(facts, answer, failed)
  );
}

function hallucinated({ contexts }: Facts, { claims }: AnswerEvidence): Blame | undefined {
  const claim =
    claims.find(({ verdict }) => verdict === "contradicted") ?? claims.find(({ verdict }) => verdict === "unsupported");
  if (!claim) return undefined;
  const { en, zh } = quote(claim.text);
  const [citation] = claim.verdict === "contradicted" ? claim.citations : [];
  const passage = citation && namePassage(contexts, citation.passage);
  const evidence = passage
    ? { en: `The claim ${en} is contradicted by ${passage.en}.`, zh: `回答中的${zh}与${passage.zh}矛盾。` }
    : { en: `No passage supports the claim ${en}.`, zh: `没有任何段落支持回答中的${zh}。` };
  return { cause: "hallucinated", evidence };
}

function incorrect({ evidence }: Facts): Blame | undefined {
  const claim = evidence.reference?.claims.find(({ verdict }) => verdict === "contradicted");
  if (!claim) return undefined;
  const { en, zh } = quote(claim.text);
  return {
    cause: "incorrect",
    evidence: { en: `The answer contradicts the reference ${en}.`, zh: `回答与参考答案${zh}矛盾。` },
  };
}

function offTopic({ claims, parts, sentences }: AnswerEvidence): Blame | undefined {
  const stray = claims.find((claim) => !claim.onTopic);
  if (!stray && parts.some((part) => part.addressed)) return undefined;
  const { en, zh } = quote(stray?.text ?? sentences[0] ?? "");
  return {
    cause: "off_topic",
    evidence: { en: `The answer is about something else: ${en}.`, zh: `回答说的是别的事情：${zh}。` },
  };
}

function incomplete({ evidence: { reference } }: Facts, { parts }: AnswerEvidence, failed: readonly string[]): Blame {
  const claims = reference && failed.includes("answer_correctness") ? essentialClaims(reference) : [];
  const missed = claims.find(({ verdict }) => verdict === "missed");
  const { en, zh } = quote(missed?.text ?? parts.find((part) => !part.addressed)?.text ?? "");
  const evidence = missed
    ? { en: `The answer leaves out ${en}.`, zh: `回答遗漏了${zh}。` }
    : { en: `The answer does not address ${en}.`, zh: `回答没有回应${zh}。` };
  return { cause: "incomplete", evidence };
}

export function answeredOutOfScope({ claims, sentences }: AnswerEvidence): Blame {
  const { en, zh } = quote(claims[0]?.text ?? sentences[0] ?? "");
  return {
    cause: "answered_out_of_scope",
    evidence: {
      en: `The question is out of scope, and the system answered: ${en}.`,
      zh: `问题超出范围，系统却回答了：${zh}。`,
    },
  };
}

export function brokeRule({ rules, scores }: Facts, failed: readonly string[]): Blame {
  const broken = rules
    .filter(({ metric }) => failed.includes(metric))
    .map(({ metric, threshold }) => {
      const score = scores[metric];
      const value = Number(scoreValue(score)?.toPrecision(3));
      const { en = "", zh = "" } = (score?.status === "scored" && score.detail) || {};
      return {
        en: `${metric} is ${value}, and its threshold is ${threshold}. ${en}`.trim(),
        zh: `${metric} 为 ${value}，阈值为 ${threshold}。${zh}`,
      };
    });
  return { cause: "broke_rule", evidence: sentences(...broken) };
}
