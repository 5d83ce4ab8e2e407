import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { forEachConcurrently } from "../dag/for-each-concurrently.js";
import type { Case } from "../dataset/case.js";
import type { Usage } from "../models/call.js";
import { CaseMeter } from "./case-meter.js";
import { type CaseResult, hasAnyError } from "./case-result.js";

export interface CaseLoop {
  /** How many cases are in hand at once. */
  window: number;
  signal?: AbortSignal;
  run(testCase: Case, meter: CaseMeter): Promise<CaseResult>;
  onResult(result: CaseResult): void;
  /** What a case had used when it was interrupted. */
  onAbandoned?(usage: Iterable<[string, Usage]>): void;
}

/** Streams cases through `run`. An error that stops the run, or the signal, interrupts every case in hand. */
export async function runCases(cases: AsyncIterable<Case>, loop: CaseLoop): Promise<void> {
  const stop = new AbortController();
  const signal = loop.signal ? AbortSignal.any([loop.signal, stop.signal]) : stop.signal;
  setMaxListeners(0, signal);

  await forEachConcurrently(cases, loop.window, async (testCase) => {
    const meter = new CaseMeter(signal);
    try {
      // Cases that never wait would otherwise keep Ctrl-C and the progress bar from their turn.
      await nextTurn();
      signal.throwIfAborted();
      const result = await loop.run(testCase, meter);
      // Being interrupted is not the case's own error.
      if (hasAnyError(result)) signal.throwIfAborted();
      loop.onResult(result);
    } catch (error) {
      stop.abort(error);
      loop.onAbandoned?.(meter.usage);
      throw signal.reason;
    }
  });
}
