import { InputError } from "../../errors.js";
import type { Judge } from "../../judges/judge.js";
import { createGrader } from "../../judges/rubrics/create-grader.js";
import type { Source } from "../../judges/rubrics/rubric.js";
import { type CaseStage, defineStage } from "../../metrics/metric.js";
import { rubricStageName, skipRubric } from "../../metrics/rubrics/rubric-metrics.js";
import type { RubricSettings } from "../../metrics/rubrics/rubrics-schema.js";
import { withoutReasoning } from "../../text/clean-answer.js";
import type { Language } from "../../text/language.js";
import { textsToJudge } from "./judge-stages.js";
import { asked } from "./system-stages.js";

/** One stage, and one request a case, for each rubric. */
export function rubricStages(
  rubrics: readonly RubricSettings[],
  judge: Judge | undefined,
  language?: Language,
): CaseStage[] {
  return rubrics.map((rubric) => {
    const [model] = judge?.models ?? [];
    if (!model) {
      throw new InputError(
        `rubrics: ${rubric.name} needs a chat model, and ${judge ? `the judge ${judge.name} has none` : "no judge is named"}. ` +
          "Pass --judge openai:MODEL, or --metrics rules to run the rules alone.",
      );
    }
    const grade = createGrader(rubric, model, language);
    const sees = (source: Source): boolean => rubric.sees?.includes(source) ?? true;
    return defineStage({
      name: rubricStageName(rubric),
      needs: ["contexts", "generate"],
      keep: true,
      run({ contexts, generate: reply }, context) {
        const { testCase } = context;
        if (!reply || skipRubric(rubric, testCase)) return undefined;
        const passages = sees("passages") ? textsToJudge(contexts, reply.grounding) : undefined;
        if (!passages && rubric.sees?.includes("passages")) return undefined;
        const reference = sees("reference") ? testCase.reference : undefined;
        const answer = withoutReasoning(reply.answer).trim();
        return grade({ ...asked(testCase), answerable: testCase.answerable, passages, reference, answer }, context);
      },
    });
  });
}
