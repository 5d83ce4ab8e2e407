/** What model requests used. All fields add up. */
export interface Usage {
  /** Requests sent, retries included. */
  requests: number;
  cacheHits: number;
  promptTokens: number;
  completionTokens: number;
  /** In the pipeline's currency; null when a model's price is unknown. */
  cost: number | null;
}

/** Goes with every call that a stage makes, to a model or to the system under test. */
export interface Call {
  signal: AbortSignal;
  recordUsage(usage: Usage): void;
  /** Time in flight, without the wait for a free slot. */
  recordLatency(milliseconds: number): void;
  /** Part of the cache key, so that repeats are separate requests. */
  repeat?: number;
  /** Neither read nor write the cache: for the system under test, and for drift checks. */
  fresh?: boolean;
}

export const NO_USAGE: Readonly<Usage> = { requests: 0, cacheHits: 0, promptTokens: 0, completionTokens: 0, cost: 0 };

export function addUsage(total: Usage | undefined, more: Usage): Usage {
  if (!total) return more;
  return {
    requests: total.requests + more.requests,
    cacheHits: total.cacheHits + more.cacheHits,
    promptTokens: total.promptTokens + more.promptTokens,
    completionTokens: total.completionTokens + more.completionTokens,
    cost: total.cost === null || more.cost === null ? null : total.cost + more.cost,
  };
}

/** A call outside any case, whose usage and latency nobody reads. */
export function plainCall(signal: AbortSignal = new AbortController().signal): Call {
  return { signal, recordUsage: () => {}, recordLatency: () => {} };
}
