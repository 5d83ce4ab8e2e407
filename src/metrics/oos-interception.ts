import { REASONS, skipInScope } from "./applicability.js";
import { type BuiltinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** 1 if the retriever returned nothing, or nothing above `minScore`, for an out-of-scope question. */
export const oosInterception: BuiltinMetric = {
  name: "oos_interception",
  isDefault: ({ passages, outOfScope }) => passages && outOfScope > 0,
  create: ({ minScore }) =>
    defineMetric({
      name: "oos_interception",
      needs: ["contexts"],
      skip: skipInScope,
      score({ contexts }) {
        if (!contexts) return notApplicable(REASONS.noPassages);
        return contexts.every(({ score }) => score !== undefined && minScore !== undefined && score <= minScore);
      },
    }),
};
