import type { Turn } from "../dataset/case.js";
import type { Passage } from "../dataset/passage.js";
import type { Call } from "../models/call.js";

export type Role = "retriever" | "reranker" | "generator" | "system";

export interface Query {
  question: string;
  history: Turn[];
  /** For a retriever or a system. */
  k?: number;
  /** For a generator or a reranker. */
  contexts?: Passage[];
}

/** A way to reach the user's code. What it returns has yet to be validated. */
export interface Connection {
  name: string;
  /** Whether the user's code is told k. */
  obeysK: boolean;
  /** Replaces the pipeline's limit. */
  concurrency?: number;
  send(query: Query, call: Call): Promise<unknown>;
  close?(): Promise<void>;
}

/**
 * - `absent`: nothing is listening, so every other case would fail too.
 * - `throttled`: a rate limit, which can take a minute to lift.
 * - `passing`: sending the query again can do no harm.
 * - `crashed`: as `passing`, but the server is up, and may fail on this question alone.
 * - `lost`: the work may have begun, so the query is not sent again.
 */
export type Fault = "absent" | "throttled" | "passing" | "crashed" | "lost";

/** The system gave no real reply. */
export class UnavailableError extends Error {
  override readonly name: string = "UnavailableError";

  constructor(
    message: string,
    readonly fault: Fault,
    /** As long as the server asked to be left alone. */
    readonly waitMilliseconds = 0,
  ) {
    super(message);
  }
}

export const LARGEST_REPLY_MEGABYTES = 64;

export function givesAnswers(role: Role): boolean {
  return role === "generator" || role === "system";
}
