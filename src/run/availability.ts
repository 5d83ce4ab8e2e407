import type { Dataset } from "../dataset/dataset.js";
import { InputError } from "../errors.js";
import type { Available, Metric } from "../metrics/metric.js";
import { isRecorded, type Parts } from "./open-parts.js";
import { isJudgeStage } from "./stages/judge-stages.js";

const CHOOSE_A_JUDGE = "Choose one: --judge builtin needs no key, and --judge openai:MODEL uses a model.";

export function whatIsAvailable(parts: Parts, { counts, size }: Dataset): Available {
  const { system, live, judge } = parts;
  return {
    ...counts,
    cases: size,
    judge: judge !== undefined,
    passages: Boolean(system) || live.retrieve || live.rerank || counts.withContexts + counts.withGrounding > 0,
    answers: Boolean(system) || live.generate || (isRecorded(parts) && counts.withAnswer > 0),
  };
}

export function whyNoMetric({ judge }: Available): string {
  return judge
    ? "No metric applies to these cases. They need passages or answers to judge."
    : "No metric can be computed without a judge, since the cases have no relevance labels to go with their passages. " +
        CHOOSE_A_JUDGE;
}

export function refuseWhatCannotRun(metric: Metric, { judge, answers }: Available): void {
  const needs = metric.needs.filter((need) => typeof need === "string");
  if (!judge && needs.some((need) => isJudgeStage(need))) {
    throw new InputError(`metrics: ${metric.name} needs a judge. ${CHOOSE_A_JUDGE}`);
  }
  if (!answers && needs.some((need) => ["generate", "judge_answer", "judge_reference"].includes(need))) {
    throw new InputError(
      `metrics: ${metric.name} needs answers. Name a "generator" or a "system", or score rows with a recorded "answer" and no retriever.`,
    );
  }
}
