import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

interface Limits {
  concurrency: number;
  requestsPerMinute?: number;
  tokensPerMinute?: number;
}

const MINUTE = 60_000;
/** Four good replies win back one slot. */
const RECOVERY = 0.25;

/** Decides when a request may go to one model: within its limits, and fewer at once while it struggles. */
export class Throttle {
  lowestConcurrency: number;
  private allowed: number;
  private slowedAt = Number.NEGATIVE_INFINITY;
  private owed = 0;
  private readonly slots: PQueue;

  constructor(
    readonly limits: Limits,
    private readonly pace: (milliseconds: number) => number | Promise<number> = localPace(),
  ) {
    this.allowed = this.lowestConcurrency = limits.concurrency;
    this.slots = new PQueue({ concurrency: limits.concurrency });
  }

  inTurn<Result>(tokens: number, signal: AbortSignal, send: () => Promise<Result>): Promise<Result> {
    return this.slots.add(async () => {
      signal.throwIfAborted();
      const share = Math.max(this.shareOfMinute(0), this.shareOfMinute(tokens) + this.owed);
      this.owed += this.shareOfMinute(tokens) - share;
      const wait = this.shareOfMinute(1) > 0 ? await this.pace(share) : 0;
      if (wait > 0) await sleep(Math.ceil(wait), undefined, { signal });
      return send();
    });
  }

  /** Once the server has said what a request used, a later request makes up for a wrong estimate. */
  correct(estimated: number, used: number): void {
    this.owed += this.shareOfMinute(used) - this.shareOfMinute(estimated);
  }

  /** Requests are spread evenly, since providers hold a minute's limit over shorter spans too. */
  private shareOfMinute(tokens: number): number {
    const { requestsPerMinute, tokensPerMinute } = this.limits;
    return (
      MINUTE * Math.max(requestsPerMinute ? 1 / requestsPerMinute : 0, tokensPerMinute ? tokens / tokensPerMinute : 0)
    );
  }

  /** Requests that went out together fail together, and count once. True if this one counted. */
  slowDown(factor: number, sentAt: number): boolean {
    if (sentAt < this.slowedAt) return false;
    this.slowedAt = performance.now();
    this.allow(this.allowed * factor);
    return true;
  }

  speedUp(): void {
    if (this.allowed < this.limits.concurrency) this.allow(this.allowed + RECOVERY);
  }

  private allow(requests: number): void {
    this.allowed = Math.min(this.limits.concurrency, Math.max(1, requests));
    this.slots.concurrency = Math.floor(this.allowed);
    this.lowestConcurrency = Math.min(this.lowestConcurrency, this.slots.concurrency);
  }
}

function localPace(): (milliseconds: number) => number {
  let freeAt = 0;
  return (milliseconds) => {
    const now = performance.now();
    const startAt = Math.max(now, freeAt);
    freeAt = startAt + milliseconds;
    return startAt - now;
  };
}
