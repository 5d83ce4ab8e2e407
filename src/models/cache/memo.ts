import { hash } from "node:crypto";
import { type Call, NO_USAGE } from "../call.js";
import type { ModelCache } from "./model-cache.js";

/** Keeps one model from being paid twice for a request, in this run or a later one. */
export class Memo {
  private readonly inFlight = new Map<string, { result: Promise<unknown>; signal: AbortSignal }>();

  constructor(
    private readonly model: { name: string; fingerprint: string },
    private readonly cache: ModelCache | undefined,
  ) {}

  /** Undefined for a request that must be sent, and not kept. */
  keyOf(request: unknown[], { fresh, repeat = 0 }: Call): string | undefined {
    if (fresh || !this.cache) return undefined;
    return hash("sha256", JSON.stringify([this.model.fingerprint, repeat, request]), "base64url");
  }

  /** `revive` returns undefined for an entry that it cannot use. */
  read<Value>(key: string | undefined, call: Call, revive: (stored: unknown) => Value | undefined): Value | undefined {
    const stored = this.peek(key);
    const value = stored === undefined ? undefined : revive(stored);
    if (value !== undefined) recordHits(call, 1);
    return value;
  }

  peek(key: string | undefined): unknown {
    return key === undefined ? undefined : this.cache?.get(key);
  }

  async write(key: string | undefined, value: string | Uint8Array): Promise<void> {
    if (key !== undefined) await this.cache?.set(key, this.model.name, value);
  }

  /** Identical requests in flight share one reply. */
  async once<Value>(key: string | undefined, call: Call, ask: () => Promise<Value>): Promise<Value> {
    if (key === undefined) return ask();
    const first = this.inFlight.get(key);
    if (!first) {
      const result = ask().finally(() => this.inFlight.delete(key));
      this.inFlight.set(key, { result, signal: call.signal });
      return result;
    }
    try {
      const value = (await first.result) as Value;
      recordHits(call, 1);
      return value;
    } catch (error) {
      if (!first.signal.aborted) throw error;
      call.signal.throwIfAborted();
      return this.once(key, call, ask);
    }
  }
}

export function recordHits(call: Call, cacheHits: number): void {
  call.recordUsage({ ...NO_USAGE, cacheHits });
}
