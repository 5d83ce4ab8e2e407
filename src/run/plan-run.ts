import { type Plan, planStages } from "../dag/plan-stages.js";
import { nameOf } from "../dag/stage.js";
import type { Dataset } from "../dataset/dataset.js";
import type { Checks } from "../diagnosis/facts.js";
import { InputError } from "../errors.js";
import { chooseMetrics } from "../metrics/choose-metrics.js";
import type { CaseStage, StageContext } from "../metrics/metric.js";
import { rubricMetrics } from "../metrics/rubrics/rubric-metrics.js";
import { ruleMetric } from "../metrics/rules/rule-metric.js";
import type { MetricInfo } from "../metrics/score.js";
import { refuseWhatCannotRun, whatIsAvailable, whyNoMetric } from "./availability.js";
import type { Parts } from "./open-parts.js";
import { planChecks } from "./plan-checks.js";
import type { RunSettings } from "./settings.js";
import { builtinStages } from "./stages/builtin-stages.js";
import { guardOwnStage } from "./stages/guard-own-stage.js";
import { isJudgeStage } from "./stages/judge-stages.js";
import { scoreStage, scoreStageName } from "./stages/score-stage.js";
import { skipJudgeAfter } from "./stages/skip-judge.js";

/** The stages that the chosen metrics need, and what decides pass or fail. */
export interface RunPlan {
  stages: Plan<StageContext>;
  metrics: MetricInfo[];
  checks: Checks;
}

export function planRun(settings: RunSettings, parts: Parts, dataset: Dataset): RunPlan {
  const { k, minScore } = settings;
  const available = whatIsAvailable(parts, dataset);
  const choices = [...settings.metrics, ...settings.rules.map(ruleMetric), ...settings.rubrics.flatMap(rubricMetrics)];
  const metrics = chooseMetrics(choices, available, { k, minScore, judge: available.judge });
  if (metrics.length === 0) throw new InputError(whyNoMetric(available));

  const builtin = builtinStages(settings, parts, metrics, available);
  for (const metric of metrics) refuseWhatCannotRun(metric, available);
  const declared = [...builtin, ...settings.stages];
  const scoring = metrics.map(scoreStage);
  const targets = [...scoring, ...declared.filter((stage) => stage.keep)].map(nameOf);
  const planned = planStages<StageContext>([...declared, ...scoring], targets);
  const upstream = (stage: string): string[] => [...planStages([...planned.values()], [stage]).keys()];
  const isJudged = (stage: string): boolean => upstream(stage).some(isJudgeStage);

  // Built-in stages keep their own deadlines, which leave room for retries.
  const chosenByName = metrics.filter((metric) => !choices.includes(metric));
  const timed = new Set([...builtin.map(nameOf), ...chosenByName.map(({ name }) => scoreStageName(name))]);
  const stages = new Map(planned);
  for (const [name, stage] of planned)
    if (!timed.has(name)) stages.set(name, guardOwnStage(stage, settings.timeoutSeconds));

  return {
    stages: skipJudgeAfter(settings.rules, stages, isJudged),
    metrics: metrics.map(({ name, better = "higher", smoke, definition }) => ({
      name,
      better,
      judged: isJudged(scoreStageName(name)),
      smoke,
      definition,
    })),
    checks: planChecks(settings, metrics, ({ name }) => upstream(scoreStageName(name)).includes("generate")),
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
