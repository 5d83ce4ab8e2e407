import type { Ledger } from "../../models/sending/ledger.js";
import type { CaseResult } from "../case-result.js";
import { costOf } from "../resume-run.js";
import type { CaseJob } from "./protocol.js";

export type Send = (job: CaseJob, signal: AbortSignal) => Promise<CaseResult>;

/** A case's cost is known only afterwards, and the next may be dearer than any so far. */
const MARGIN = 2;

/** Sets aside the likely cost of each case that goes out. Until one has cost anything, they go singly. */
export function withinCap(send: Send, ledger: Ledger): Send {
  let dearest = 0;
  let turn: Promise<unknown> = Promise.resolve();
  return (job, signal) =>
    new Promise((resolve, reject) => {
      turn = turn
        .then(async () => {
          const settle = await ledger.reserve(MARGIN * dearest);
          signal.throwIfAborted();
          const sent = send(job, signal).then((result) => {
            const cost = costOf(result.usage);
            dearest = Math.max(dearest, cost);
            resolve(result);
            // After the result has been written: settling may stop the run.
            setImmediate(settle, cost);
          }, reject);
          if (dearest === 0) await sent;
        })
        .catch(reject);
    });
}
