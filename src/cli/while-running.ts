import { RunStoppedError } from "../errors.js";
import { createProgressBar } from "../report/terminal/progress-bar.js";
import type { RecordOptions } from "../run/record-run.js";
import { EXIT } from "./exit.js";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Shows progress, and turns Ctrl-C into a clean stop; a second one ends the process at once.
 * Whatever a user's pipeline prints goes to standard error, so that standard output holds the result alone.
 */
export async function whileRunning<Result>(work: (options: RecordOptions) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (signal: string): void => {
    if (controller.signal.aborted) process.exit(EXIT.couldNotTell);
    controller.abort(new RunStoppedError(`Stopped by ${signal}.`));
  };
  const bar = createProgressBar(process.stderr);
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work({ signal: controller.signal, onProgress: bar.update });
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.stdout.write = write;
    bar.close();
  }
}
