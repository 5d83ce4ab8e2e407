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

/** The system was busy or out of reach, which says nothing about the question. */
export class UnavailableError extends Error {
  override readonly name: string = "UnavailableError";

  constructor(
    message: string,
    readonly details: {
      /** Sending the query again can do no harm. */
      retry?: boolean;
      waitMilliseconds?: number;
      /** Nothing is listening, so every other case would fail too. */
      absent?: boolean;
      /** The server is up, and may fail on this question alone. */
      answered?: boolean;
    } = {},
  ) {
    super(message);
  }
}

export const LARGEST_REPLY_MEGABYTES = 64;

export function givesAnswers(role: Role): boolean {
  return role === "generator" || role === "system";
}
