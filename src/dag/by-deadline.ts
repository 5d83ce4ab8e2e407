interface Deadline {
  seconds: number;
  /** Ends the wait early, with the signal's reason. */
  signal: AbortSignal;
  late(): Error;
}

/** Settles on time even if `work` ignores the signal that it is given. */
export async function byDeadline<Result>(
  work: (signal: AbortSignal) => Result | Promise<Result>,
  { seconds, signal, late }: Deadline,
): Promise<Result> {
  signal.throwIfAborted();
  const controller = new AbortController();
  let giveUp: (reason: unknown) => void;
  const givenUp = new Promise<never>((_resolve, reject) => {
    giveUp = (reason) => {
      reject(reason);
      controller.abort(reason);
    };
  });
  const cancel = (): void => giveUp(signal.reason);
  const timer = setTimeout(() => giveUp(late()), seconds * 1000);
  signal.addEventListener("abort", cancel);
  try {
    return await Promise.race([givenUp, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
