import { gradeOf } from "../../analysis/grade-of.js";
import { groupValues } from "../../analysis/group-values.js";
import { reviewPriority } from "../../analysis/review-queue.js";
import type { MetricInfo, Score } from "../../metrics/score.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { CaseDetail, CaseRow, RowScore } from "./page-data.js";

export function caseRow(result: CaseResult, { metrics, groupBy }: Manifest): CaseRow {
  const { id, question, category, tags, answer, diagnosis, evidence } = result;
  return {
    id,
    question,
    category,
    tags,
    answer,
    answerFingerprint: fingerprint(answer ?? ""),
    priority: reviewPriority(result),
    draw: fingerprint(id),
    outcome: diagnosis.outcome,
    cause: diagnosis.cause,
    errored: isErrored(result) || undefined,
    doubtful: isDoubtful(result) || undefined,
    split: [evidence.contexts, evidence.answer, evidence.reference].some((each) => each?.disagreement) || undefined,
    grade: gradeOf(result),
    groups: groupBy.map((field) => groupValues(result, field)),
    scores: metrics.map(({ name }) => rowScore(result.scores[name])),
  };
}

export function caseDetail(result: CaseResult, keyOf: (text: string) => number): CaseDetail {
  const { id: _id, question: _q, category: _c, tags: _t, answer: _a, scores, contexts, ...rest } = result;
  const unscored = Object.entries(scores).flatMap(([name, score]) =>
    score.status === "scored" ? [] : [[name, score.status === "error" ? score.cause : score.reason]],
  );
  return {
    ...rest,
    unscored: Object.fromEntries(unscored),
    remarks: Object.entries(scores).flatMap(([name, score]) =>
      score.status === "scored" && score.detail ? [[name, score.detail]] : [],
    ),
    contexts: contexts?.map((passage) => ({ ...passage, text: keyOf(passage.text) })),
  };
}

/** Failed, then errored, doubtful, unscored and passed; within each, by how far the scores are from their best. */
export function severity(result: CaseResult, metrics: MetricInfo[]): number {
  const { outcome } = result.diagnosis;
  const kinds = [outcome === "fail", isErrored(result), isDoubtful(result), outcome === "unscored", true];
  let [shortfall, count] = [0, 0];
  for (const { name, better } of metrics) {
    const score = result.scores[name];
    if (score?.status !== "scored") continue;
    shortfall += Math.min(1, Math.max(0, better === "higher" ? 1 - score.value : score.value));
    count += 1;
  }
  return 2 * (kinds.length - kinds.indexOf(true)) + shortfall / (count || 1);
}

function rowScore(score: Score | undefined): RowScore {
  if (score?.status === "scored") return score.value;
  return score?.status === "error" ? "error" : "n/a";
}

function isErrored({ errors = {} }: CaseResult): boolean {
  return Object.keys(errors).length > 0;
}

function isDoubtful({ diagnosis }: CaseResult): boolean {
  return (diagnosis.doubts?.length ?? 0) > 0;
}
