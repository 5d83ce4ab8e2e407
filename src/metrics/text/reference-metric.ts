import type { Case } from "../../dataset/case.js";
import { unpackCell } from "../../dataset/cells/list-cells.js";
import { cleanAnswer } from "../../text/clean-answer.js";
import { REASONS, skipOutOfScope } from "../applicability.js";
import { type BuiltinMetric, builtinMetric, defineMetric } from "../metric.js";
import { notApplicable } from "../score.js";

/** A case's `reference`, and any other right answers in its `references` field. */
export function referencesOf({ reference, metadata }: Case): string[] {
  const all = [reference, unpackCell(metadata?.references)].flat();
  const texts = all.flatMap((each) => (typeof each === "string" || typeof each === "number" ? String(each) : []));
  return [...new Set(texts.filter((text) => text.trim() !== ""))];
}

export function skipWithoutReferences(testCase: Case): string | undefined {
  return skipOutOfScope(testCase) ?? (referencesOf(testCase).length > 0 ? undefined : REASONS.noReference);
}

/** A metric of wording. It punishes a right answer in other words, so it is never on by default. */
export function referenceMetric(
  name: string,
  compare: (answer: string, references: string[]) => number,
): BuiltinMetric {
  const metric = defineMetric({
    name,
    needs: ["generate"],
    skip: skipWithoutReferences,
    score: ({ generate: reply }, { testCase }) =>
      reply ? compare(cleanAnswer(reply.answer), referencesOf(testCase)) : notApplicable(REASONS.noAnswer),
  });
  return builtinMetric(metric, () => false);
}
