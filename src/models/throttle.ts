import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

export interface Limits {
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
  private nextRequestAt = 0;
  private nextTokensAt = 0;
  private readonly slots: PQueue;

  constructor(readonly limits: Limits) {
    this.allowed = this.lowestConcurrency = limits.concurrency;
    this.slots = new PQueue({ concurrency: limits.concurrency });
  }

  /** Requests are spread evenly, since providers hold a minute's limit over shorter spans too. */
  inTurn<Result>(tokens: number, signal: AbortSignal, send: () => Promise<Result>): Promise<Result> {
    return this.slots.add(async () => {
      signal.throwIfAborted();
      const now = performance.now();
      const startAt = Math.max(now, this.nextRequestAt, this.nextTokensAt);
      const { requestsPerMinute } = this.limits;
      if (requestsPerMinute) this.nextRequestAt = startAt + MINUTE / requestsPerMinute;
      if (this.limits.tokensPerMinute) this.nextTokensAt = startAt;
      this.countTokens(tokens);
      if (startAt > now) await sleep(Math.ceil(startAt - now), undefined, { signal });
      return send();
    });
  }

  /** Also corrects an estimate, once the server has said what a request used. */
  countTokens(tokens: number): void {
    const { tokensPerMinute } = this.limits;
    if (tokensPerMinute) this.nextTokensAt += (tokens * MINUTE) / tokensPerMinute;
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
