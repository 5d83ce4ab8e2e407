import { InputError } from "../../errors.js";
import { cutoffOf } from "../../metrics/choose-metrics.js";
import type { Available, CaseStage, Metric } from "../../metrics/metric.js";
import { isRecorded, type Parts } from "../open-parts.js";
import { declaresStage, type RunSettings } from "../settings.js";
import { judgeStages } from "./judge-stages.js";
import { questionsStage } from "./questions-stage.js";
import { rubricStages } from "./rubric-stages.js";
import { systemStages } from "./system-stages.js";

/** Every stage that a pipeline's parts allow, but for those that it replaces with its own. */
export function builtinStages(
  settings: RunSettings,
  parts: Parts,
  metrics: Metric[],
  { answers }: Available,
): CaseStage[] {
  const { judge, embeddings, system } = parts;
  const stages = systemStages(parts, settings, retrievalDepth({ k: settings.k, metrics }));

  const judging = judge ? judgeStages(judge, system ? "reply" : isRecorded(parts) ? "row" : undefined) : [];
  stages.push(...judging.filter(({ needs }) => answers || !needs.includes("generate")));

  const [model] = judge?.models ?? [];
  if (metrics.some(({ needs }) => needs.includes("judge_questions"))) {
    if (!model || !embeddings) {
      throw new InputError(
        'metrics: answer_relevance_cosine needs a chat model as the judge, and the setting "embeddings".',
      );
    }
    stages.push(questionsStage(model, embeddings));
  }
  stages.push(...rubricStages(settings.rubrics, judge, settings.language));
  return stages.filter(({ name }) => !declaresStage(settings, name));
}

/** How many results the retriever is asked for: k, or a ranking metric's deeper cut-off. */
export function retrievalDepth({ k, metrics }: { k: number; metrics: readonly { name: string }[] }): number {
  return Math.max(k, ...metrics.map(({ name }) => cutoffOf(name) ?? 0));
}
