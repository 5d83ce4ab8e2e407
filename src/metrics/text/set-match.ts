import { REASONS } from "../applicability.js";
import { explained } from "../explained.js";
import { builtinMetric, defineMetric } from "../metric.js";
import { notApplicable } from "../score.js";
import { compareSets } from "./compare-sets.js";
import { referencesOf, skipWithoutReferences } from "./reference-metric.js";

/** 1 if the answer lists the same items as a reference. Its detail says equal, subset, superset or different. */
export const setMatch = builtinMetric(
  defineMetric({
    name: "set_match",
    needs: ["generate"],
    skip: skipWithoutReferences,
    score({ generate: reply }, { testCase }) {
      const [closest] = reply ? compareSets(reply.answer, referencesOf(testCase)) : [];
      return closest
        ? explained(Number(closest.relation === "equal"), closest.detail)
        : notApplicable(REASONS.noAnswer);
    },
  }),
  () => false,
);
