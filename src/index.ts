export type { Comparison } from "./analysis/compare/comparison.js";
export type { PairwiseResult } from "./analysis/pairwise/pairwise-result.js";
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
export { calibrate, compareRaters } from "./workflows/calibrate/calibrate.js";
export { compare } from "./workflows/compare.js";
export { addCases } from "./workflows/dataset/add-cases.js";
export { auditDataset } from "./workflows/dataset/audit-dataset.js";
export { checkDataset } from "./workflows/dataset/check-dataset.js";
export { generateDataset } from "./workflows/dataset/generate-dataset.js";
export { sampleLog } from "./workflows/dataset/sample-log.js";
export { type EvaluateOptions, type Evaluation, evaluate } from "./workflows/evaluate.js";
export { comparePairwise, type PairwiseOptions } from "./workflows/pairwise/compare-pairwise.js";
export { definePipeline, type Pipeline } from "./workflows/pipeline.js";
export { rescore } from "./workflows/rescore.js";
export { evaluateVariants } from "./workflows/variants.js";
