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
        if (minScore === undefined) return contexts.length === 0;
        if (contexts.length > 0 && contexts.every(({ score }) => score === undefined))
          throw new Error(
            '"minScore" is set, and no passage has a score. Have the retriever return one, or check its path.',
          );
        return contexts.every(({ score }) => score !== undefined && score <= minScore);
      },
    }),
};
