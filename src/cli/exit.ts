import type { Gate } from "../analysis/summary.js";
import { InputError, messageOf, stopsTheRun } from "../errors.js";
import { printable } from "../report/terminal/terminal-text.js";
import { redactSecrets } from "../text/redact.js";

export const EXIT = { done: 0, gateFailed: 1, badInput: 2, couldNotTell: 3 } as const;

export function exitStatusOf({ status }: Pick<Gate, "status">): number {
  if (status === "inconclusive") return EXIT.couldNotTell;
  return status === "fail" ? EXIT.gateFailed : EXIT.done;
}

/** Ends the process once its output is written, even if a user's pipeline left a connection open. */
export async function exit(status?: number): Promise<never> {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((resolve) => stream.write("", resolve))),
  );
  return process.exit(status ?? process.exitCode);
}

/** Only an unforeseen error gets its stack. */
export function exitWithError(error: unknown): Promise<never> {
  const stack = error instanceof Error ? error.stack : undefined;
  const text = stack && !stopsTheRun(error) ? stack : messageOf(error);
  process.stderr.write(`ragtriage: ${redactSecrets(text).split("\n").map(printable).join("\n")}\n`);
  return exit(error instanceof InputError ? EXIT.badInput : EXIT.couldNotTell);
}
