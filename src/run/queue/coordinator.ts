import type { EventEmitter } from "node:events";
import { byDeadline } from "../../dag/by-deadline.js";
import { InputError, RunStoppedError } from "../../errors.js";
import { Ledger } from "../../models/sending/ledger.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { CaseResult } from "../case-result.js";
import type { OpenPipeline } from "../open-pipeline.js";
import type { Executor } from "../record-run.js";
import { connectRedis } from "./connect-redis.js";
import {
  BEAT_MILLISECONDS,
  type CaseJob,
  type CaseReply,
  GONE_MILLISECONDS,
  identityOf,
  PREFIX,
  queueNames,
} from "./protocol.js";
import { type Send, withinCap } from "./within-cap.js";

/** Cases in the queue at once: enough for dozens of workers, and little for Redis to hold. */
const WINDOW = 1000;
const PATIENCE_SECONDS = 120;
/** A result that a killed coordinator never collected is kept this long, for the resumed one. */
const KEPT = { age: 7 * 24 * 3600 };

interface Coordinating {
  url: string;
  runId: string;
  /** What the run has cost already. */
  spent: number;
}

/** Hands cases to workers through Redis. The caller alone writes results, and this alone holds the spending cap. */
export async function coordinate(pipeline: OpenPipeline, { url, runId, spent }: Coordinating): Promise<Executor> {
  const { manifest, settings } = pipeline;
  const { bullmq, redis } = await connectRedis(url);
  const names = queueNames(manifest);
  const options = { connection: redis, prefix: PREFIX };
  const queue = new bullmq.Queue<CaseJob, CaseReply>(names.queue, {
    ...options,
    streams: { events: { maxLen: 10 * WINDOW } },
  });
  const events = new bullmq.QueueEvents(names.queue, options);
  // A broken connection is made again. If it stays broken, no worker is heard from, and that ends the run.
  for (const emitter of [queue, events] as EventEmitter[]) emitter.on("error", () => {}).setMaxListeners(0);
  await events.waitUntilReady();

  const deserted = new AbortController();
  let heardAt = Date.now();
  const beat = async (): Promise<void> => {
    if (Date.now() - heardAt > PATIENCE_SECONDS * 1000) {
      const advice = 'Start "ragtriage worker" with the same pipeline, flags and --queue.';
      deserted.abort(new RunStoppedError(`No worker has been heard from for ${PATIENCE_SECONDS} s. ${advice}`));
    }
    const identity = JSON.stringify(identityOf(manifest));
    await Promise.all([names.run, names.latestRun].map((key) => redis.set(key, identity, "PX", GONE_MILLISECONDS)));
    if (await redis.exists(names.worker)) heardAt = Date.now();
  };
  await beat();
  const timer = setInterval(() => beat().catch(() => {}), BEAT_MILLISECONDS);

  const isResumed = runId !== manifest.runId;
  const endpoints = {};
  const unfinished = new Set<string>();
  async function send(job: CaseJob): Promise<CaseResult> {
    // A resumed run names the same job, and so finds a result that was made while no coordinator ran.
    const jobId = `${runId}-${fingerprint(job.testCase.id)}`;
    unfinished.add(jobId);
    const isLeftOver = isResumed && (await queue.getJob(jobId)) !== undefined;
    const queued = await queue.add("case", job, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
    const reply = await queued.waitUntilFinished(events).catch((error: Error): CaseReply => {
      return {
        stopped: `The case ${job.testCase.id} ended each worker that took it: ${error.message}`,
        badInput: false,
      };
    });
    await queue.remove(jobId);
    unfinished.delete(jobId);
    // What stopped a worker before this start may have been mended since.
    if ("stopped" in reply && isLeftOver) return send(job);
    if ("stopped" in reply)
      throw new (reply.badInput ? InputError : RunStoppedError)(`A worker stopped. ${reply.stopped}`);
    Object.assign(endpoints, reply.endpoints);
    return reply.result;
  }
  const sendWithinCap: Send = settings.maxCost === undefined ? send : withinCap(send, new Ledger(settings, spent));

  return {
    window: WINDOW,
    signal: deserted.signal,
    run: (testCase, { signal }, earlier) => untilStopped(() => sendWithinCap({ testCase, earlier }, signal), signal),
    endpoints: () => endpoints,
    async close() {
      clearInterval(timer);
      // Cases that no worker has taken yet must not be paid for after the run has stopped.
      const withdraw = async (jobId: string): Promise<unknown> =>
        (await queue.getJobState(jobId)) === "waiting" && queue.remove(jobId);
      const leave = async (): Promise<void> => {
        await Promise.all([...unfinished].map(withdraw));
        await redis.del(names.run, names.latestRun);
        await Promise.all([queue.close(), events.close()]);
      };
      await byDeadline(leave, { seconds: 10, signal: new AbortController().signal, late: () => new Error() }).catch(
        () => {},
      );
      redis.disconnect();
    },
  };
}

function untilStopped<Result>(work: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    signal.addEventListener("abort", stop);
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", stop));
  });
}
