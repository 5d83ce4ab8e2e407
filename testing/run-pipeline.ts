import { type CaseResult, type EvaluateOptions, type Evaluation, evaluate, type Pipeline } from "../src/index.js";
import { tempDir } from "./temp-dir.js";

/** Evaluates into a folder that is removed when the test ends, and gives the results by id. */
export async function runPipeline(
  pipeline: Pipeline | string,
  options: EvaluateOptions = {},
): Promise<Evaluation & { byId: Record<string, CaseResult>; all: CaseResult[] }> {
  const evaluation = await evaluate(pipeline, { out: tempDir(), ...options });
  const all: CaseResult[] = [];
  for await (const result of evaluation.results()) all.push(result);
  return { ...evaluation, all, byId: Object.fromEntries(all.map((result) => [result.id, result])) };
}

/** Each score's value, or else its status. */
export function valuesOf(result: CaseResult | undefined): Record<string, number | string> {
  const scores = Object.entries(result?.scores ?? {});
  return Object.fromEntries(
    scores.map(([name, score]) => [name, score.status === "scored" ? score.value : score.status]),
  );
}
