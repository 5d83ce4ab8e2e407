import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { byDeadline } from "../../dag/by-deadline.js";
import { InputError, RunStoppedError, stopsTheRun } from "../../errors.js";
import { redactSecrets } from "../../text/redact.js";
import type { Call } from "../call.js";
import type { Connection } from "../connection/connect.js";
import type { TokenCounts } from "../connection/transport.js";
import type { Price } from "../model-settings.js";
import { costOf, type Ledger } from "./ledger.js";
import { classifyFailure, type FailureKind, RequestError } from "./request-error.js";
import type { Throttle } from "./throttle.js";

/** One budget for a call's faults of every kind, in transport and in the reply. */
export const ATTEMPTS = 8;
const DEFAULT_TIMEOUT_SECONDS = 120;
/** A limit for each minute has lifted by then. One that has not is a daily limit, or a spent allowance. */
const LONGEST_THROTTLING_MS = 75_000;
const LONGEST_WAIT_MS = 300_000;
const SILENT_ROUNDS = 4;
const PROBES = 3;
const PASSING_FAULTS: FailureKind[] = ["timeout", "unreachable", "server"];

type Counted = { counts?: TokenCounts };

export interface Request<Reply extends Counted = Counted> {
  estimate: TokenCounts;
  send(signal: AbortSignal): Promise<Reply>;
}

/** Gets one model's requests through: it waits, tries again, counts the cost, and knows when to stop the run. */
export class Sender {
  estimatedTokens = false;
  private readonly calls = new Set<AbortController>();
  private stopped: Error | undefined;
  private successes = 0;
  private onWire = 0;
  private silentRounds = 0;
  private throttledSince: number | undefined;
  private probing: Promise<void> | undefined;

  constructor(
    private readonly connection: Connection<unknown>,
    readonly throttle: Throttle,
    private readonly ledger: Ledger,
    private readonly price: Price | undefined,
  ) {}

  /** `probe` is a tiny request, which tells a dead endpoint from a request that it cannot serve. */
  async send<Reply extends Counted>(
    request: Request<Reply>,
    probe: Request,
    call: Call,
    attempts = { left: ATTEMPTS },
  ): Promise<Reply> {
    return this.whileRunning(call, async (running) => {
      for (let failures = 0; ; failures++) {
        const outcome = await this.inTurn(request, running, failures);
        if (!(outcome instanceof RequestError)) return outcome;
        if (outcome.kind === "throttled") continue;
        if (!PASSING_FAULTS.includes(outcome.kind)) throw outcome;
        // A time-out is slow to find, and an address that has never answered is most likely wrong.
        attempts.left -= outcome.kind === "timeout" || (outcome.kind === "unreachable" && this.successes === 0) ? 2 : 1;
        if (attempts.left <= 0 || this.silentRounds >= SILENT_ROUNDS) await this.checkAlive(probe, running);
        if (attempts.left <= 0) throw outcome;
        await sleep(waitAfter(outcome, failures), undefined, { signal: running.signal });
      }
    });
  }

  /** After a rejection that nothing mends: if no request has ever worked, the settings may be to blame. */
  async checkSettings(probe: Request, call: Call): Promise<void> {
    if (this.successes === 0) await this.whileRunning(call, (running) => this.checkAlive(probe, running));
  }

  recordSent(call: Call, counts: TokenCounts): number {
    const cost = costOf(this.price, counts);
    call.recordUsage({
      requests: 1,
      cacheHits: 0,
      promptTokens: counts.prompt,
      completionTokens: counts.completion,
      cost,
    });
    return cost ?? 0;
  }

  /** Ends the calls in flight and in the queue, and fails every later one. */
  stop(error: Error): Error {
    this.stopped ??= error;
    for (const controller of this.calls) controller.abort(this.stopped);
    return this.stopped;
  }

  private async whileRunning<Result>(call: Call, work: (running: Call) => Promise<Result>): Promise<Result> {
    call.signal.throwIfAborted();
    if (this.stopped) throw this.stopped;
    const controller = new AbortController();
    const onAbort = (): void => controller.abort(call.signal.reason);
    setMaxListeners(0, call.signal);
    call.signal.addEventListener("abort", onAbort);
    this.calls.add(controller);
    try {
      return await work({
        signal: controller.signal,
        recordUsage: (usage) => call.recordUsage(usage),
        recordLatency: (milliseconds) => call.recordLatency(milliseconds),
      });
    } catch (error) {
      if (error instanceof RequestError) error.message = `${this.connection.name}: ${error.message}`;
      throw controller.signal.aborted ? controller.signal.reason : error;
    } finally {
      this.calls.delete(controller);
      call.signal.removeEventListener("abort", onAbort);
    }
  }

  private inTurn<Reply extends Counted>(
    request: Request<Reply>,
    call: Call,
    failures: number,
  ): Promise<Reply | RequestError> {
    return this.throttle.inTurn(total(request.estimate), call.signal, async () => {
      const outcome = await this.attempt(request, call);
      // The slot stays taken through the wait, or the next request would only be refused in its place.
      if (outcome instanceof RequestError && outcome.kind === "throttled") {
        await sleep(waitAfter(outcome, failures), undefined, { signal: call.signal });
      }
      return outcome;
    });
  }

  private async attempt<Reply extends Counted>(request: Request<Reply>, call: Call): Promise<Reply | RequestError> {
    const { options, endpoint } = this.connection;
    const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
    await this.connection.prepare?.();
    const settle = await this.ledger.reserve(costOf(this.price, request.estimate) ?? 0);
    const sentAt = performance.now();
    let cost = 0;
    this.onWire++;
    try {
      const reply = await byDeadline(request.send, {
        seconds: timeoutSeconds,
        signal: call.signal,
        late: () =>
          new RequestError("timeout", `no whole reply within ${timeoutSeconds} s (the model's timeoutSeconds)`),
      });
      const elapsed = performance.now() - sentAt;
      const counts = reply.counts ?? request.estimate;
      cost = this.recordSent(call, counts);
      call.recordLatency(elapsed);
      this.estimatedTokens ||= !reply.counts;
      this.successes++;
      this.silentRounds = 0;
      this.throttledSince = undefined;
      this.throttle.correct(total(request.estimate), total(counts));
      if (elapsed < (timeoutSeconds * 1000) / 2) this.throttle.speedUp();
      return reply;
    } catch (error) {
      if (call.signal.aborted || stopsTheRun(error)) throw error;
      this.recordSent(call, { prompt: 0, completion: 0, cached: 0 });
      const isQwen = endpoint?.provider.quotaIsThrottling || endpoint?.url.includes(".aliyuncs.com/");
      return this.learnFrom(classifyFailure(error, isQwen === true), sentAt);
    } finally {
      this.onWire--;
      settle(cost);
    }
  }

  private learnFrom(failure: RequestError, sentAt: number): RequestError {
    const { kind, details } = failure;
    const keyAdvice = this.connection.endpoint?.keyAdvice ?? "Check its key.";
    if (kind === "wrong_key") throw this.halt(InputError, "refused the key", failure, keyAdvice);
    if (kind === "wrong_target")
      throw this.halt(InputError, "was not found", failure, "Check the model's name and address.");
    if (kind === "no_credit") throw this.halt(RunStoppedError, "has no credit left", failure);
    if (kind === "timeout" && this.throttle.slowDown(0.25, sentAt)) this.silentRounds++;
    if (kind === "throttled") {
      this.throttle.slowDown(0.7, sentAt);
      this.throttledSince ??= sentAt;
      const isStuck = sentAt - this.throttledSince > LONGEST_THROTTLING_MS && this.onWire === 1;
      if (isStuck) throw this.halt(RunStoppedError, "has a rate limit that does not lift", failure);
    }
    if (details.waitMs !== undefined && details.waitMs > LONGEST_WAIT_MS) {
      throw this.halt(RunStoppedError, `asks for a wait of ${Math.round(details.waitMs / 60_000)} minutes`, failure);
    }
    return failure;
  }

  private async checkAlive(probe: Request, call: Call): Promise<void> {
    this.probing ??= this.probe(probe, call).finally(() => {
      this.probing = undefined;
    });
    // The probe may be another call's, whose own abort is no concern of this one.
    await this.probing.catch((error) => (stopsTheRun(error) ? Promise.reject(error) : undefined));
  }

  private async probe(probe: Request, call: Call): Promise<void> {
    const successesBefore = this.successes;
    for (let failures = 0; ; failures++) {
      const outcome = await this.attempt(probe, { ...call, recordLatency: () => {} });
      if (!(outcome instanceof RequestError) || this.successes > successesBefore) return;
      if (outcome.kind === "rejected" && this.successes === 0) {
        throw this.halt(InputError, "rejects every request", outcome, "Check the model's name and its body.");
      }
      if (!PASSING_FAULTS.includes(outcome.kind)) return;
      if (outcome.kind === "timeout" || failures + 1 === PROBES) throw this.halt(RunStoppedError, "is down", outcome);
      await sleep(waitAfter(outcome, failures), undefined, { signal: call.signal });
    }
  }

  private halt(Kind: new (message: string) => Error, what: string, failure: RequestError, advice = ""): Error {
    const { name, endpoint } = this.connection;
    const where = endpoint ? `${name} at ${endpoint.url}` : name;
    return this.stop(new Kind(redactSecrets(`${where} ${what} (${failure.message}). ${advice}`.trim())));
  }
}

function total({ prompt, completion }: TokenCounts): number {
  return prompt + completion;
}

/** Never less than the server asked for. The jitter keeps requests that failed together from returning together. */
function waitAfter({ details: { waitMs } }: RequestError, failures: number): number {
  if (waitMs !== undefined) return waitMs * (1 + Math.random() * 0.1) + 2;
  return Math.min(4000, 250 * 2 ** failures) * (0.5 + Math.random() / 2);
}
