import { RequestError } from "./request-error.js";

/** Ends `work` when `signal` aborts or the time is up, even if it ignores its own signal or its reply trickles. */
export function withDeadline<Result>(
  seconds: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const controller = new AbortController();
    const release = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", onAbort);
    };
    const end = (reason: unknown): void => {
      release();
      reject(reason);
      controller.abort(reason);
    };
    const onAbort = (): void => end(signal.reason);
    const onTimeout = (): void =>
      end(new RequestError("timeout", `no whole reply within ${seconds} s (the model's timeoutSeconds)`));
    const timer = setTimeout(onTimeout, seconds * 1000);
    signal.addEventListener("abort", onAbort);
    work(controller.signal).then(resolve, reject).finally(release);
  });
}
