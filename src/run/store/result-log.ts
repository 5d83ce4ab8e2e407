import { appendFileSync, closeSync, openSync } from "node:fs";
import { messageOf, RunStoppedError } from "../../errors.js";
import type { CaseResult } from "../case-result.js";
import { resultsPath } from "./read-results.js";

export interface ResultLog {
  append(result: CaseResult): void;
  close(): void;
}

/** Writes each result at once, so that killing the process loses only the cases in flight. */
export function openResultLog(dir: string): ResultLog {
  const path = resultsPath(dir);
  const file = openSync(path, "a");
  let failure: RunStoppedError | undefined;
  return {
    append(result) {
      // A failed write may have left half a line, which only the end of the file can bear.
      if (failure) throw failure;
      const line = `${JSON.stringify(result)}\n`;
      try {
        appendFileSync(file, line);
      } catch (error) {
        failure = new RunStoppedError(`${path} cannot be written: ${messageOf(error)}`, { cause: error });
        throw failure;
      }
    },
    close: () => closeSync(file),
  };
}
