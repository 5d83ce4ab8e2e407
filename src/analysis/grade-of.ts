import type { Grade } from "../judges/evidence.js";
import { scoreValue } from "../metrics/score.js";
import type { CaseResult } from "../run/case-result.js";

/** None for a refusal or an empty answer: it states nothing, and would pass for a consistent subset. */
export function gradeOf({ evidence, scores }: Pick<CaseResult, "evidence" | "scores">): Grade | undefined {
  const graded = evidence.answer?.claims.length && scoreValue(scores.answer_correctness) !== undefined;
  return graded ? evidence.reference?.grade : undefined;
}
