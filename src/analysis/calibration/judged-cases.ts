import { DEFAULT_THRESHOLDS } from "../../diagnosis/run-checks.js";
import { type MetricInfo, scoreValue } from "../../metrics/score.js";
import type { CaseResult } from "../../run/case-result.js";
import type { StoredRun } from "../../run/stored-run.js";
import { fingerprint } from "../../text/fingerprint.js";
import { type Reviewable, reviewPriority } from "../review-queue.js";

/** What people labelled: a metric or else the case's outcome, in levels or else as pass or fail. */
export interface Subject {
  metric?: MetricInfo;
  graded: boolean;
}

export interface JudgedCase extends Reviewable {
  id: string;
  question: string;
  answer: string;
  answerFingerprint: string;
  /** The judge's verdict, from 0 for the worst to 1 for the best. Undefined where it gave none. */
  score?: number;
  judgeConfidence?: number;
  systemConfidence?: number;
}

/** A run's cases without their passages and evidence, in the order of the random draw. */
export async function judgedCases(run: Pick<StoredRun, "results">, subject: Subject): Promise<JudgedCase[]> {
  const cases: JudgedCase[] = [];
  for await (const result of run.results()) {
    const { id, question, answer = "" } = result;
    cases.push({
      id,
      question,
      answer,
      answerFingerprint: fingerprint(answer),
      draw: fingerprint(id),
      priority: reviewPriority(result),
      score: scoreOf(result, subject),
      judgeConfidence: confidenceOf(result, subject),
      systemConfidence: result.confidence,
    });
  }
  return cases.sort((a, b) => (a.draw < b.draw ? -1 : 1));
}

function scoreOf({ diagnosis, scores }: CaseResult, { metric, graded }: Subject): number | undefined {
  if (!metric) return diagnosis.outcome === "unscored" ? undefined : Number(diagnosis.outcome === "pass");
  const value = scoreValue(scores[metric.name]);
  if (value === undefined) return undefined;
  const score = metric.better === "higher" ? value : 1 - value;
  if (graded) return score;
  const hasThreshold = metric.definition !== undefined || Object.hasOwn(DEFAULT_THRESHOLDS, metric.name);
  return Number(hasThreshold ? !diagnosis.failedChecks?.includes(metric.name) : score === 1);
}

/** An outcome is as sure as the least sure of the judgements on the answer. */
function confidenceOf({ evidence: { answer, reference } }: CaseResult, { metric }: Subject): number | undefined {
  if (metric?.name === "answer_correctness") return reference?.confidence;
  if (metric) return ["faithfulness", "hallucination_rate"].includes(metric.name) ? answer?.confidence : undefined;
  const given = [answer?.confidence, reference?.confidence].filter((confidence) => confidence !== undefined);
  return given.length > 0 ? Math.min(...given) : undefined;
}
