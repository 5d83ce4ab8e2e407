import { share } from "../stats/share.js";
import { REASONS, skipWithoutReference } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** Reference claims that the passages support / reference claims. */
export const contextRecall = builtinMetric(
  defineMetric({
    name: "context_recall",
    needs: ["judge_contexts"],
    skip: skipWithoutReference,
    score({ judge_contexts: evidence }) {
      if (!evidence) return notApplicable(REASONS.noPassageText);
      if (evidence.referenceClaims.length === 0) return notApplicable(REASONS.noReference);
      return share(evidence.referenceClaims, (claim) => claim.supportedBy.length > 0);
    },
  }),
  ({ judge, passages, withReference }) => judge && passages && withReference > 0,
);
