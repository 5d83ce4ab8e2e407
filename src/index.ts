export type { GroupSummary, MetricSummary, Summary } from "./analysis/summary.js";
export type {
  AnswerInput,
  GeneratorFunction,
  PassageInput,
  RerankerFunction,
  RetrieverFunction,
  SystemFunction,
} from "./connectors/function-connection.js";
export type { Case } from "./dataset/case.js";
export type { CaseInput } from "./dataset/dataset-options.js";
export type { Passage } from "./dataset/passage.js";
export type { Cause } from "./diagnosis/causes.js";
export type { Diagnosis } from "./diagnosis/diagnosis.js";
export { InputError, RunStoppedError } from "./errors.js";
export type { AnswerEvidence, ContextEvidence, ReferenceEvidence } from "./judges/evidence.js";
export { defineMetric, defineStage } from "./metrics/metric.js";
export { notApplicable, type Score } from "./metrics/score.js";
export type { CaseResult } from "./run/case-result.js";
export { openRun } from "./run/store/find-runs.js";
export type { StoredRun } from "./run/stored-run.js";
export { type EvaluateOptions, type Evaluation, evaluate } from "./workflows/evaluate.js";
export { definePipeline, type Pipeline } from "./workflows/pipeline.js";
