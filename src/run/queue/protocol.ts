import packageJson from "../../../package.json" with { type: "json" };
import type { Case } from "../../dataset/case.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { CaseResult } from "../case-result.js";
import type { Manifest } from "../manifest.js";

export const PREFIX = "ragtriage";
/** Each side says this often that it is there, and counts as gone after several beats are missed. */
export const BEAT_MILLISECONDS = 1000;
export const GONE_MILLISECONDS = 15_000;

export interface CaseJob {
  testCase: Case;
  earlier?: CaseResult;
}

export type CaseReply =
  { result: CaseResult; endpoints: Manifest["endpoints"] } | { stopped: string; badInput: boolean };

/** What a coordinator and its workers must agree on. The cases travel in the jobs, so the dataset is no part of it. */
export type Identity = Pick<Manifest, "settings" | "metrics" | "fingerprints"> & { version: string };

export function identityOf({ settings, metrics, fingerprints }: Manifest): Identity {
  return {
    version: packageJson.version,
    settings,
    metrics,
    fingerprints: { ...fingerprints, dataset: "", content: "" },
  };
}

/** The queue is named after the identity, so a worker whose pipeline differs can never be handed a case. */
export function queueNames(manifest: Manifest): Record<"queue" | "latestRun" | "run" | "worker", string> {
  const { settings: _, ...identity } = identityOf(manifest);
  const pipeline = fingerprint(manifest.pipeline);
  const queue = `${pipeline}-${fingerprint(identity)}`;
  return {
    queue,
    latestRun: `${PREFIX}:running:${pipeline}`,
    run: `${PREFIX}:running:${queue}`,
    worker: `${PREFIX}:working:${queue}`,
  };
}
