import type { Cause } from "../../diagnosis/causes.js";
import { scoreValue } from "../../metrics/score.js";
import type { CaseResult } from "../../run/case-result.js";
import type { Manifest } from "../../run/manifest.js";
import type { StoredRun } from "../../run/stored-run.js";

/** What a comparison needs of a case. It holds no question, passage or answer. */
export interface CaseRecord {
  id: string;
  fingerprint: string;
  category: string;
  tags?: string[] | undefined;
  /** A cause means that it failed. An errored case can fail but never pass, so it counts as neither. */
  result: "pass" | Cause | "unscored" | "error";
  /** In the order of the run's metrics. */
  scores: (number | null)[];
}

export type RunIdentity = Pick<Manifest, "runId" | "metrics" | "gitCommit" | "versions"> & {
  k?: number;
  judge: string | null;
  fingerprints: Pick<Manifest["fingerprints"], "dataset" | "corpus" | "judge" | "prompts" | "checks">;
};

/** A run, reduced to what fits in memory or in a file that can be committed. */
export interface Snapshot {
  run: RunIdentity;
  cases: Map<string, CaseRecord>;
}

export async function takeSnapshot(run: StoredRun): Promise<Snapshot> {
  const cases = new Map<string, CaseRecord>();
  for await (const result of run.results()) {
    const { id, fingerprint, category, tags } = result;
    const scores = run.manifest.metrics.map(({ name }) => scoreValue(result.scores[name]) ?? null);
    cases.set(id, { id, fingerprint, category, tags, result: resultOf(result), scores });
  }
  return { run: identityOf(run.manifest), cases };
}

export function identityOf({ runId, k, metrics, gitCommit, versions, judge, fingerprints }: Manifest): RunIdentity {
  const { content: _content, pipeline: _pipeline, ...shared } = fingerprints;
  return { runId, k, metrics, gitCommit, versions, judge: judge?.name ?? null, fingerprints: shared };
}

export function resultOf({ errors, diagnosis }: CaseResult): CaseRecord["result"] {
  if (errors) return "error";
  return diagnosis.outcome === "fail" ? (diagnosis.cause ?? "undetermined") : diagnosis.outcome;
}

export function isDecided(result: CaseRecord["result"]): result is "pass" | Cause {
  return result !== "unscored" && result !== "error";
}
