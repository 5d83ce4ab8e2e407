import { share } from "../stats/share.js";
import { cleanAnswer } from "../text/clean-answer.js";
import { containsPhrase } from "../text/contains-phrase.js";
import { REASONS } from "./applicability.js";
import { builtinMetric, defineMetric } from "./metric.js";
import { notApplicable } from "./score.js";

/** The share of a case's `mustContain` phrases that the answer holds. A case fails unless it holds all. */
export const mustContain = builtinMetric(
  defineMetric({
    name: "must_contain",
    needs: ["generate"],
    threshold: 1,
    skip: (testCase) => (testCase.mustContain?.length ? undefined : "no mustContain"),
    score({ generate: reply }, { testCase }) {
      if (!reply) return notApplicable(REASONS.noAnswer);
      const answer = cleanAnswer(reply.answer);
      return share(testCase.mustContain ?? [], (phrase) => containsPhrase(answer, phrase));
    },
  }),
  ({ answers, withMustContain }) => answers && withMustContain > 0,
);
