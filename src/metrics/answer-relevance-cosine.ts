import { REASONS, refused, rightlyClarified, skipOutOfScope } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** Ragas's answer relevance: the mean cosine between the question and questions written from the answer. */
export const answerRelevanceCosine = builtinMetric(
  defineMetric({
    name: "answer_relevance_cosine",
    needs: ["judge_questions", "judge_answer"],
    skip: skipOutOfScope,
    score({ judge_questions: questions, judge_answer: answer }, { testCase }) {
      if (!answer) return notApplicable(REASONS.noAnswer);
      if (rightlyClarified(answer, testCase)) return notApplicable(REASONS.clarified);
      if (refused(answer) || !questions) return 0;
      const mean = questions.reduce((sum, { cosine }) => sum + cosine, 0) / questions.length;
      // A cosine can be negative, and can pass 1 by rounding.
      return Math.min(1, Math.max(0, mean));
    },
  }),
  () => false,
);
