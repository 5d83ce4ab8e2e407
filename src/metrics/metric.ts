import type { Inputs, Need, Stage } from "../dag/stage.js";
import type { Case } from "../dataset/case.js";
import type { DatasetCounts } from "../dataset/dataset.js";
import type { Passage } from "../dataset/passage.js";
import type { SystemReply } from "../generation/generator.js";
import type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "../judges/evidence.js";
import type { Call } from "../models/call.js";
import type { Ranking } from "../retrieval/ranking.js";
import type { MetricInfo, Score } from "./score.js";

/** What the built-in stages give. Undefined means that the case or the system does not supply it. */
export interface StageOutputs {
  /** The text to search with. It exists when a pipeline declares it. */
  query: string;
  retrieve: Passage[];
  rerank: Passage[];
  system: SystemReply;
  /** The passages that the generator saw. */
  contexts: Passage[] | undefined;
  ranking: Ranking | undefined;
  generate: SystemReply | undefined;
  judge_contexts: ContextEvidence | undefined;
  judge_answer: AnswerEvidence | undefined;
  judge_reference: ReferenceEvidence | undefined;
  judge_questions: { question: string; cosine: number }[] | undefined;
}

export interface StageContext extends Call {
  testCase: Case;
}

export interface CaseStage<Name extends string = string, Output = unknown> extends Stage<StageContext, Name, Output> {
  /** Store its output with the case's result, under `evidence.stages`. */
  keep?: boolean;
}

type Needs = readonly Need<StageContext, StageOutputs>[];

/** Declares a stage, with the types of its inputs inferred from `needs`. */
export function defineStage<const Name extends string, const Needed extends Needs, Output>(stage: {
  name: Name;
  needs: Needed;
  keep?: boolean;
  shortcut?(context: StageContext): NoInfer<Output> | undefined;
  run(inputs: Inputs<StageOutputs, Needed>, context: StageContext): Output | Promise<Output>;
}): CaseStage<Name, Output> {
  return stage;
}

export interface Metric<Needed extends Needs = Needs> extends Pick<MetricInfo, "smoke" | "definition"> {
  name: string;
  needs: Needed;
  /** "higher" unless stated. */
  better?: "higher" | "lower";
  /** A case fails when its score is worse than this. */
  threshold?: number;
  /** The reason why the metric cannot apply to a case. Its stages then need not run. */
  skip?(testCase: Case): string | undefined;
  /** From 0 to 1. */
  score(
    inputs: Inputs<StageOutputs, Needed>,
    context: StageContext,
  ): Score | number | boolean | Promise<Score | number | boolean>;
}

/** Declares a metric, with the types of its inputs inferred from `needs`. */
export function defineMetric<const Needed extends Needs>(metric: Metric<Needed>): Metric {
  return metric as Metric;
}

/** What a run has to work with. */
export interface Available extends DatasetCounts {
  cases: number;
  judge: boolean;
  passages: boolean;
  answers: boolean;
}

export interface MetricSettings {
  /** The pipeline's k, or the number after "@". */
  k: number;
  judge: boolean;
  minScore?: number;
}

/** A metric that can be chosen by name. */
export interface BuiltinMetric {
  name: string;
  /** It takes "@k". */
  ranked?: boolean;
  isDefault(available: Available): boolean;
  create(settings: MetricSettings): Metric;
}

export function builtinMetric(metric: Metric, isDefault: BuiltinMetric["isDefault"]): BuiltinMetric {
  return { name: metric.name, isDefault, create: () => metric };
}
