import { canJudgeAnswers, REASONS, refused, skipInScope } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** 1 if an out-of-scope question was refused. */
export const oosRefusal = builtinMetric(
  defineMetric({
    name: "oos_refusal",
    needs: ["judge_answer"],
    skip: skipInScope,
    score: ({ judge_answer: evidence }) => (evidence ? refused(evidence) : notApplicable(REASONS.noAnswer)),
  }),
  (available) => canJudgeAnswers(available) && available.outOfScope > 0,
);
