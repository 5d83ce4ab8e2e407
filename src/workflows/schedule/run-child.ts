import { fork } from "node:child_process";
import { messageOf, RunStoppedError } from "../../errors.js";
import { redactSecrets } from "../../text/redact.js";

const GRACE_MS = 10_000;

/** A night's folder, or why it has none. */
type ChildReport = { dir: string; error?: undefined } | { dir?: undefined; error: string };

interface ChildOutcome {
  report: ChildReport;
  exitCode: number | null;
}

/**
 * Runs the evaluation in a process of its own, so that each night loads the pipeline as it now is, and a crash or a
 * leak in the user's code ends that night alone, with someone left to report it.
 */
export function runChild([script = "", ...args]: string[], signal: AbortSignal): Promise<ChildOutcome> {
  const child = fork(script, args);
  let report: ChildReport | undefined;
  const stop = (): void => {
    if (child.connected) child.disconnect();
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
  };
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  child.on("message", (message: { ragtriage?: ChildReport }) => {
    report = message.ragtriage ?? report;
  });
  return new Promise<ChildOutcome>((resolve, reject) => {
    child.on("error", reject).on("exit", (exitCode, killedBy) => {
      const error = `The run's process ended with ${killedBy ?? `status ${exitCode}`}.`;
      // A last message can be read after the exit is seen.
      const settle = (): void => resolve({ report: report ?? { error }, exitCode });
      if (child.connected) child.once("disconnect", settle);
      else settle();
    });
  }).finally(() => signal.removeEventListener("abort", stop));
}

/** The child's side. Losing the scheduler stops the run: that is how it is told to, and it leaves no orphan. */
export async function reportToScheduler<Run extends { dir: string }>(
  work: (signal: AbortSignal) => Promise<Run>,
): Promise<Run> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new RunStoppedError("The scheduler has stopped."));
  if (process.connected === false) stop();
  process.once("disconnect", stop);
  process.channel?.unref();
  const send = (ragtriage: ChildReport): Promise<unknown> =>
    new Promise((resolve) => (process.connected ? process.send?.({ ragtriage }, resolve) : resolve(undefined)));
  try {
    const run = await work(controller.signal);
    await send({ dir: run.dir });
    return run;
  } catch (error) {
    await send({ error: redactSecrets(messageOf(error)) });
    throw error;
  }
}
