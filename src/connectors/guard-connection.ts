import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { byDeadline } from "../dag/by-deadline.js";
import { messageOf, RunStoppedError, stopsTheRun } from "../errors.js";
import type { Call } from "../models/call.js";
import { type Connection, type Fault, type Query, UnavailableError } from "./connection.js";
import type { SystemEnv } from "./system-env.js";

const FEW_RETRIES = [250, 1000, 3000];
/** Milliseconds to wait before each retry. */
const RETRIES: Record<Fault, number[]> = {
  absent: FEW_RETRIES,
  throttled: [...FEW_RETRIES, 8000, 20_000, 60_000],
  passing: FEW_RETRIES,
  crashed: FEW_RETRIES,
  lost: [],
};
const LONGEST_WAIT_MILLISECONDS = 60_000;
/** This many unanswered calls in a row are an outage, and not a few hard questions. */
const OUTAGE_CALLS = 10;

type Limits = Pick<SystemEnv, "concurrency" | "timeoutSeconds">;
type Send = (query: Query, call: Call) => Promise<unknown>;

/** Puts a connection behind its concurrency limit, its deadline, and a few retries of passing faults. */
export function guardConnection(connection: Connection, limits: Limits): Send {
  const queue = new PQueue({ concurrency: connection.concurrency ?? limits.concurrency });
  let unanswered = 0;
  let hasReplied = false;
  let stopped: Error | undefined;

  async function send(query: Query, call: Call): Promise<unknown> {
    if (stopped) throw stopped;
    try {
      const reply = await sendWithRetries(connection, query, call, limits.timeoutSeconds);
      unanswered = 0;
      hasReplied = true;
      return reply;
    } catch (error) {
      const fault = error instanceof UnavailableError ? error.fault : undefined;
      unanswered = fault === undefined || (fault === "crashed" && hasReplied) ? 0 : unanswered + 1;
      if (stopsTheRun(error)) stopped = error;
      else if (fault === "absent") stopped = new RunStoppedError(messageOf(error));
      else if (unanswered >= Math.max(OUTAGE_CALLS, queue.concurrency + 1))
        stopped = new RunStoppedError(`${unanswered} calls in a row got no answer. The last: ${messageOf(error)}`);
      throw stopped ?? error;
    }
  }

  return (query, call) => queue.add(() => send(query, call));
}

async function sendWithRetries(connection: Connection, query: Query, call: Call, seconds: number): Promise<unknown> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendOnce(connection, query, call, seconds);
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      const backOff = RETRIES[error.fault][attempt];
      if (backOff === undefined) throw error;
      const wait = Math.max(error.waitMilliseconds, backOff * (0.5 + Math.random() / 2));
      if (wait > LONGEST_WAIT_MILLISECONDS) throw error;
      await sleep(wait, undefined, { signal: call.signal });
    }
  }
}

async function sendOnce(connection: Connection, query: Query, call: Call, seconds: number): Promise<unknown> {
  const late = (): Error =>
    new UnavailableError(`${connection.name} gave no reply in ${seconds} s. "timeoutSeconds" sets the limit.`, "lost");
  const start = performance.now();
  const reply = await byDeadline((signal) => connection.send(query, { ...call, signal, recordLatency: () => {} }), {
    seconds,
    signal: call.signal,
    late,
  });
  call.recordLatency(performance.now() - start);
  return reply;
}
