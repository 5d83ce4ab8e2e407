import type { CaseInput } from "../../../dataset/dataset-options.js";
import { InputError } from "../../../errors.js";
import type { StoredRun } from "../../../run/stored-run.js";

/** The named cases of a run or, with none named, its failures, each with where it came from. */
export async function casesFromRun(run: StoredRun, ids: readonly string[]): Promise<CaseInput[]> {
  const { pipeline, runId } = run.manifest;
  const missing = new Set(ids);
  const cases: CaseInput[] = [];
  for await (const result of run.results()) {
    const { outcome, cause } = result.diagnosis;
    if (ids.length > 0 ? !missing.delete(result.id) : outcome !== "fail") continue;
    const { id, question, history, category, tags, difficulty, answerable, reference } = result;
    const { relevantIds, referenceContexts, mustContain, contexts, grounding, answer } = result;
    const addedFrom = `run ${runId} of ${pipeline}, case ${id}: ${cause ?? outcome}`;
    const labels = { category, tags, difficulty, answerable, reference, relevantIds, referenceContexts, mustContain };
    cases.push({ id, question, history, ...labels, contexts, grounding, answer, addedFrom });
  }
  if (missing.size > 0)
    throw new InputError(`Run ${runId} has no case ${[...missing].map((id) => `"${id}"`).join(", ")}.`);
  return cases;
}
