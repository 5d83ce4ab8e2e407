import { refused } from "./applicability.js";
import { inScopeAnswerMetric } from "./in-scope-answer-metric.js";

/** 1 if an answerable question was refused. */
export const falseRefusal = inScopeAnswerMetric("false_refusal", "lower", refused);
