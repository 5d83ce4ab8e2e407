import { correctnessOf } from "../metrics/answer-correctness.js";
import { partsAddressed, relevanceOf } from "../metrics/answer-relevance.js";
import { refused, rightlyClarified, whyClaimsUnchecked } from "../metrics/applicability.js";
import { cutoffOf } from "../metrics/choose-metrics.js";
import { faithfulnessOf } from "../metrics/faithfulness.js";
import { hitAt } from "../metrics/ranking/hit.js";
import { builtinMetricNamed } from "../metrics/registry.js";
import { scoreValue } from "../metrics/score.js";
import type { Facts, Rule, Thresholds } from "./facts.js";
import { supportedDespiteLabels } from "./weigh-passages.js";

export const DEFAULT_THRESHOLDS: Thresholds = {
  faithfulness: 1,
  parts_addressed: 1,
  // A wordy answer that does answer is no failure; one that is nearly all about something else is.
  answer_relevance: 0.25,
  answer_correctness: 1,
};

export interface Check {
  name: string;
  of: "answer" | "retrieval" | "rule";
  passed: boolean;
  /** Of a check that a miss can fail: how many results it looks at. */
  cutoff?: number;
}

/** Every check that applies to the case and that its evidence allows. */
export function runChecks(facts: Facts): Check[] {
  const checks = [...answerChecks(facts), ...facts.rules.flatMap((rule) => ruleCheck(rule, facts))];
  const answerIsChecked = facts.answerCheckErrored || checks.some((check) => check.of !== "retrieval");
  return answerIsChecked ? checks : [...checks, ...retrievalCheck(facts)];
}

function answerChecks(facts: Facts): Check[] {
  const { testCase, answer, evidence, thresholds, rules } = facts;
  const check = (name: string, passed: boolean): Check => ({ name, of: "answer", passed });
  const judged = evidence.answer;
  // Where no other answer could pass, a few empty ones must not make up the whole pass rate.
  if (answer === "" && (judged || rules.length > 0 || retrievalCheck(facts).length > 0))
    return [check("empty_answer", false)];
  if (!judged) return [];
  if (!testCase.answerable) return [check("oos_refusal", refused(judged))];
  if (refused(judged)) return [check("false_refusal", rightlyClarified(judged, testCase))];

  const correctness = evidence.reference && correctnessOf(evidence.reference);
  // The judge of relevance never sees the reference. An answer that gives all of it has not missed the question.
  const unlessCorrect = (name: keyof Thresholds, value: number): number | undefined =>
    correctness === 1 && thresholds[name] <= DEFAULT_THRESHOLDS[name] ? undefined : value;
  const values: Record<keyof Thresholds, number | undefined> = {
    faithfulness: whyClaimsUnchecked(judged) ? undefined : faithfulnessOf(judged.claims),
    parts_addressed: unlessCorrect("parts_addressed", partsAddressed(judged)),
    answer_relevance: unlessCorrect("answer_relevance", relevanceOf(judged)),
    answer_correctness: correctness,
  };
  return Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : check(name, value >= thresholds[name as keyof Thresholds]),
  );
}

function ruleCheck({ metric, better, threshold, ofAnswer }: Rule, { scores, k }: Facts): Check[] {
  const value = scoreValue(scores[metric]);
  if (value === undefined) return [];
  const passed = better === "higher" ? value >= threshold : value <= threshold;
  if (ofAnswer) return [{ name: metric, of: "rule", passed }];
  return [{ name: metric, of: "retrieval", passed, cutoff: builtinMetricNamed(metric) && (cutoffOf(metric) ?? k) }];
}

/** With no answer to check, a case passes when a relevant passage is among the first k. */
function retrievalCheck({ testCase, evidence, k }: Facts): Check[] {
  const { ranking, contexts } = evidence;
  if (!testCase.answerable) return [];
  if (ranking) {
    const passed = hitAt(ranking, k) === 1 || supportedDespiteLabels(evidence, k);
    return [{ name: `hit@${k}`, of: "retrieval", passed, cutoff: k }];
  }
  if (!contexts) return [];
  const passed = contexts.passages.slice(0, k).some((passage) => passage.useful);
  return [{ name: "context_precision", of: "retrieval", passed, cutoff: k }];
}
