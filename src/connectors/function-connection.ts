import { z } from "zod";
import type { Turn } from "../dataset/case.js";
import type { Passage } from "../dataset/passage.js";
import type { Connection, Role } from "./connection.js";

type Awaitable<Value> = Value | PromiseLike<Value>;

/** A passage as users' code returns it. LangChain documents and the common names for these fields work too. */
export type PassageInput =
  | string
  | {
      id?: string | number | null;
      text?: string;
      pageContent?: string;
      content?: string;
      score?: number | null;
      documentId?: string | number | null;
      documentName?: string | null;
      metadata?: object;
    };

export type AnswerInput =
  string | { answer: string; contexts?: readonly PassageInput[]; grounding?: readonly string[]; confidence?: number };

interface CallOptions {
  /** Fires at the deadline, or when the run is stopped. */
  signal: AbortSignal;
  /** The turns before the question. */
  history: Turn[];
}

export type RetrieverFunction = (
  question: string,
  options: CallOptions & { k: number },
) => Awaitable<readonly PassageInput[]>;

export type RerankerFunction = (
  question: string,
  passages: Passage[],
  options: Pick<CallOptions, "signal">,
) => Awaitable<readonly PassageInput[]>;

export type GeneratorFunction = (question: string, contexts: Passage[], options: CallOptions) => Awaitable<AnswerInput>;

export type SystemFunction = (question: string, options: CallOptions & { k: number }) => Awaitable<AnswerInput>;

export type UserFunction = RetrieverFunction | RerankerFunction | GeneratorFunction | SystemFunction;

export function functionSchema<Fn extends UserFunction>(): z.ZodType<Fn, Fn> {
  return z.custom<Fn>((value) => typeof value === "function");
}

export function functionConnection(run: UserFunction, role: Role): Connection {
  return {
    name: `the ${role} function`,
    obeysK: run.length > 1,
    async send({ question, k, history, contexts }, { signal }) {
      // Copies, since a function that sorts or appends in place would change what is judged.
      const options = { signal, history: history.map((turn) => ({ ...turn })) };
      const rest = contexts ? [contexts.map((passage) => ({ ...passage })), options] : [{ ...options, k }];
      return Reflect.apply(run, undefined, [question, ...rest]);
    },
  };
}
