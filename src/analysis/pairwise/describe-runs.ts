import { InputError } from "../../errors.js";
import { isRecord } from "../../files/row.js";
import { modelFamily } from "../../models/model-family.js";
import { splitModelName } from "../../models/openai/providers.js";
import type { StoredRun } from "../../run/stored-run.js";
import type { PairwiseResult } from "./pairwise-result.js";

/** A run goes by its pipeline's name, or by its id where two share that. */
export function describeRuns(runs: readonly StoredRun[]): PairwiseResult["runs"] {
  const manifests = runs.map(({ manifest }) => manifest);
  if (runs.length < 2) throw new InputError("A pairwise comparison needs two or more runs.");
  return manifests.map(({ pipeline, runId, versions, settings }, place) => {
    if (manifests.findIndex((other) => other.runId === runId) < place)
      throw new InputError(`The run ${runId} is named twice.`);
    const isUnique = manifests.filter((other) => other.pipeline === pipeline).length === 1;
    const family = modelFamily(versions.model ?? "") ?? modelFamily(modelIn(settings.generator));
    return { label: isUnique ? pipeline : runId, runId, family };
  });
}

function modelIn(generator: unknown): string {
  if (isRecord(generator)) return modelIn(generator.model);
  // What stands before the colon is the provider, which may serve any family.
  return typeof generator === "string" ? splitModelName(generator).model : "";
}
