import { type Plan, planStages } from "../dag/plan-stages.js";
import { nameOf } from "../dag/stage.js";
import type { Dataset } from "../dataset/dataset.js";
import type { Checks, Rule } from "../diagnosis/facts.js";
import { DEFAULT_THRESHOLDS } from "../diagnosis/run-checks.js";
import { InputError } from "../errors.js";
import { chooseMetrics, cutoffOf } from "../metrics/choose-metrics.js";
import type { Available, CaseStage, Metric, StageContext } from "../metrics/metric.js";
import { rubricMetrics } from "../metrics/rubrics/rubric-metrics.js";
import { ruleMetric } from "../metrics/rules/rule-metric.js";
import type { MetricInfo } from "../metrics/score.js";
import type { Parts } from "./open-parts.js";
import type { RunSettings } from "./settings.js";
import { judgeStages } from "./stages/judge-stages.js";
import { questionsStage } from "./stages/questions-stage.js";
import { rubricStages } from "./stages/rubric-stages.js";
import { scoreStage, scoreStageName } from "./stages/score-stage.js";
import { skipJudgeAfter } from "./stages/skip-judge.js";
import { systemStages } from "./stages/system-stages.js";
import { withDeadline } from "./stages/with-deadline.js";

/** The stages that the chosen metrics need, and what decides pass or fail. */
export interface RunPlan {
  stages: Plan<StageContext>;
  metrics: MetricInfo[];
  checks: Checks;
}

const JUDGE_STAGE = /^judge_/;

export function planRun(settings: RunSettings, parts: Parts, dataset: Dataset): RunPlan {
  const { k, minScore } = settings;
  const available = whatIsAvailable(settings, parts, dataset);
  const choices = [...settings.metrics, ...settings.rules.map(ruleMetric), ...settings.rubrics.flatMap(rubricMetrics)];
  const metrics = chooseMetrics(choices, available, { k, minScore, judge: available.judge });
  if (metrics.length === 0) throw new InputError(whyNoMetric(available));

  const declares = (name: string): boolean => settings.stages.some((stage) => stage.name === name);
  const depth = Math.max(k, ...metrics.map(({ name }) => cutoffOf(name) ?? 0));
  const builtin = systemStages(parts, { k, depth, declares });
  const repliesInOnePiece =
    parts.system !== undefined || (available.answers && !parts.generator && !declares("generate"));
  if (parts.judge) builtin.push(...judgeStages(parts.judge, repliesInOnePiece));
  const [model] = parts.judge?.models ?? [];
  if (model && parts.embeddings) builtin.push(questionsStage(model, parts.embeddings));
  else if (metrics.some(({ needs }) => needs.includes("judge_questions"))) {
    throw new InputError(
      'metrics: answer_relevance_cosine needs a chat model as the judge, and the setting "embeddings".',
    );
  }
  builtin.push(...rubricStages(settings.rubrics, parts.judge, settings.language));
  const declared = [...builtin.filter(({ name }) => !declares(name)), ...settings.stages];
  for (const metric of metrics) refuseWhatCannotRun(metric, available);

  const targets = [
    ...metrics.map(({ name }) => scoreStageName(name)),
    ...declared.filter((stage) => stage.keep).map(nameOf),
  ];
  const planned = planStages<StageContext>([...declared, ...metrics.map(scoreStage)], targets);
  const ownMetrics = metrics.filter((metric) => !choices.includes(metric));
  const ours = new Set([
    ...builtin.filter(({ name }) => !declares(name)).map(nameOf),
    ...ownMetrics.map(({ name }) => scoreStageName(name)),
  ]);
  const stages = new Map(
    Array.from(planned, ([name, stage]) => [
      name,
      ours.has(name) ? stage : withDeadline(stage, settings.timeoutSeconds),
    ]),
  );
  const upstream = (metric: Metric): string[] => [
    ...planStages([...planned.values()], [scoreStageName(metric.name)]).keys(),
  ];
  const isJudged = (stage: string): boolean =>
    [...planStages([...planned.values()], [stage]).keys()].some((name) => JUDGE_STAGE.test(name));
  return {
    stages: skipJudgeAfter(settings.rules, stages, isJudged),
    metrics: metrics.map((metric) => ({
      name: metric.name,
      better: metric.better ?? "higher",
      judged: isJudged(scoreStageName(metric.name)),
      smoke: metric.smoke,
      definition: metric.definition,
    })),
    checks: checksFor(settings, metrics, (metric) => upstream(metric).includes("generate")),
  };
}

/** The plan as it is stored and drawn. Diagnosis comes after every score. */
export function describeStages({ stages, metrics }: RunPlan): { name: string; needs: string[] }[] {
  return [
    ...Array.from(stages.values(), ({ name, needs }) => ({ name, needs: needs.map(nameOf) })),
    { name: "diagnose", needs: metrics.map(({ name }) => scoreStageName(name)) },
  ];
}

export function keptStages({ stages }: RunPlan): string[] {
  return [...stages.values()].filter((stage: CaseStage) => stage.keep).map(nameOf);
}

function whatIsAvailable(settings: RunSettings, parts: Parts, { counts, size }: Dataset): Available {
  const declares = (...names: string[]): boolean => settings.stages.some(({ name }) => names.includes(name));
  const retrieves = Boolean(parts.retriever || parts.reranker) || declares("retrieve", "rerank");
  return {
    ...counts,
    cases: size,
    judge: parts.judge !== undefined,
    passages: Boolean(parts.system) || retrieves || counts.withContexts + counts.withGrounding > 0,
    answers: Boolean(parts.system || parts.generator) || declares("generate") || (!retrieves && counts.withAnswer > 0),
  };
}

function whyNoMetric({ judge }: Available): string {
  return judge
    ? "No metric applies to these cases. They need passages or answers to judge."
    : "No metric can be computed without a judge, since the cases have no relevance labels to go with their passages. " +
        "Choose one: --judge builtin needs no key, and --judge openai:MODEL uses a model.";
}

function refuseWhatCannotRun(metric: Metric, { judge, answers }: Available): void {
  const needs = metric.needs.filter((need) => typeof need === "string");
  if (!judge && needs.some((need) => JUDGE_STAGE.test(need))) {
    throw new InputError(
      `metrics: ${metric.name} needs a judge. Choose one: --judge builtin needs no key, and --judge openai:MODEL uses a model.`,
    );
  }
  if (!answers && needs.some((need) => ["generate", "judge_answer", "judge_reference"].includes(need))) {
    throw new InputError(
      `metrics: ${metric.name} needs answers. Name a "generator" or a "system", or score rows with a recorded "answer" and no retriever.`,
    );
  }
}

function checksFor(
  { k, thresholds }: RunSettings,
  metrics: Metric[],
  readsAnswer: (metric: Metric) => boolean,
): Checks {
  const given = new Map(Object.entries(thresholds));
  const take = (name: string): number | undefined => {
    const value = given.get(name);
    given.delete(name);
    return value;
  };
  const standard = Object.entries(DEFAULT_THRESHOLDS).map(([name, value]) => [name, take(name) ?? value]);
  const rules = metrics.flatMap((metric): Rule[] => {
    const threshold = take(metric.name) ?? take(metric.name.replace(`@${k}`, "")) ?? metric.threshold;
    if (threshold === undefined) return [];
    return [{ metric: metric.name, better: metric.better ?? "higher", threshold, ofAnswer: readsAnswer(metric) }];
  });
  const [unknown] = given.keys();
  if (unknown !== undefined) {
    const known = new Set([...Object.keys(DEFAULT_THRESHOLDS), ...metrics.map(({ name }) => name)]);
    throw new InputError(
      `thresholds: "${unknown}" is not among this run's checks and metrics: ${[...known].join(", ")}.`,
    );
  }
  return { k, thresholds: Object.fromEntries(standard), rules };
}
