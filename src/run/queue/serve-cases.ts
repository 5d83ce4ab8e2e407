import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, messageOf } from "../../errors.js";
import { redactSecrets } from "../../text/redact.js";
import { CaseMeter } from "../case-meter.js";
import { hasAnyError } from "../case-result.js";
import { describeChanges } from "../describe-changes.js";
import type { OpenPipeline } from "../open-pipeline.js";
import { runCase } from "../run-case.js";
import type { QueueLink } from "./connect-redis.js";
import {
  BEAT_MILLISECONDS,
  type CaseJob,
  type CaseReply,
  GONE_MILLISECONDS,
  type Identity,
  identityOf,
  PREFIX,
  queueNames,
} from "./protocol.js";

/** A killed worker's cases go to another once their locks run out. A case that kills this many workers stops the run. */
const RECOVERY = { lockDuration: GONE_MILLISECONDS, stalledInterval: 2000, maxStalledCount: 3 };

/** Runs cases from the queue until the signal, then finishes those in hand. Throws what would stop a local run. */
export async function serveCases(
  pipeline: OpenPipeline,
  { bullmq, redis }: QueueLink,
  signal?: AbortSignal,
): Promise<void> {
  const { manifest, parts } = pipeline;
  const names = queueNames(manifest);
  const failed = new AbortController();
  setMaxListeners(0, failed.signal);

  async function serve({ data: { testCase, earlier } }: { data: CaseJob }): Promise<CaseReply> {
    try {
      const result = await runCase(pipeline, testCase, new CaseMeter(failed.signal), earlier);
      if (hasAnyError(result)) failed.signal.throwIfAborted();
      return { result, endpoints: parts.models.endpoints() };
    } catch (error) {
      failed.abort(error);
      const { reason } = failed.signal;
      return { stopped: redactSecrets(messageOf(reason)), badInput: reason instanceof InputError };
    }
  }

  const worker = new bullmq.Worker(names.queue, serve, {
    connection: redis,
    prefix: PREFIX,
    concurrency: pipeline.window,
    ...RECOVERY,
  });
  // A broken connection is made again.
  worker.on("error", () => {});
  const ending = AbortSignal.any([failed.signal, ...(signal ? [signal] : [])]);
  try {
    while (!ending.aborted) {
      const [latest, mine] = await redis.mget(names.latestRun, names.run);
      if (latest && !mine) throw refusal(JSON.parse(latest), identityOf(manifest));
      await redis.set(names.worker, "1", "PX", GONE_MILLISECONDS);
      await sleep(BEAT_MILLISECONDS, undefined, { signal: ending }).catch(() => {});
    }
  } finally {
    await worker.close();
  }
  failed.signal.throwIfAborted();
}

function refusal(run: Identity, worker: Identity): InputError {
  const changes = run.version === worker.version ? describeChanges(run, worker) : ["the version of ragtriage"];
  return new InputError(
    `This worker is refused, since it differs from the run in ${changes.join(" and ") || "its checks"}.`,
  );
}
