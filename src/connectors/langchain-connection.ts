import { z } from "zod";
import { isRecord } from "../files/row.js";
import { disableLangSmith } from "../models/langchain/disable-langsmith.js";
import { hasMethod } from "../models/langchain/has-method.js";
import type { Connection, Role } from "./connection.js";
import { extractReply } from "./reply/extract-reply.js";
import { pathsSchema, valueAt } from "./reply/paths.js";
import { readingReplyOf } from "./reply/reading-reply-of.js";
import { checkHistoryIsSent, checkTemplate, fillTemplate } from "./template.js";

export interface LangChainRunnable {
  invoke(input: never, options?: never): Promise<unknown>;
}

export interface LangChainVectorStore {
  similaritySearch(query: string, k: number): Promise<unknown>;
}

export const runnableSchema = z.custom<LangChainRunnable>((value) => hasMethod(value, "invoke"));
export const vectorStoreSchema = z.custom<LangChainVectorStore>((value) => hasMethod(value, "similaritySearch"));

export const runnableSpecSchema = z.strictObject({
  runnable: runnableSchema,
  /** A template, as an HTTP body is. */
  input: z.json().optional(),
  paths: pathsSchema.optional(),
});

/** Scores are left out: in some stores they are distances, in others similarities, and nothing says which. */
export function vectorStoreConnection(store: LangChainVectorStore): Connection {
  return {
    name: "the LangChain vector store",
    obeysK: true,
    send: ({ question, k = 0 }) => store.similaritySearch(question, k),
  };
}

export function runnableConnection(spec: z.output<typeof runnableSpecSchema>, role: Role): Connection {
  const { runnable, input = defaultInput(runnable, role), paths } = spec;
  disableLangSmith();
  const used = checkTemplate(input, role);
  const name = `the LangChain ${role}`;
  // What a store's asRetriever() returns. Its subclasses may choose their number of results otherwise.
  const takesK = runnable.constructor?.name === "VectorStoreRetriever";
  return {
    name,
    obeysK: takesK || used.has("k"),
    async send(query, { signal }) {
      checkHistoryIsSent(used, query, role);
      // A view of the retriever with another k, so that the user's own object stays as it is.
      const target = takesK ? Object.create(runnable, { k: { value: query.k } }) : runnable;
      const output: unknown = await target.invoke(fillTemplate(input, query), { signal });
      return readingReplyOf(name, () => extractReply(withMessageText(output), role, paths));
    },
  };
}

/** A chat model is given messages, where a chain is given its variables. */
export function isChatModel(value: unknown): boolean {
  if (!isRecord(value) || !hasMethod(value, "invoke")) return false;
  return hasMethod(value, "_llmType") || isChatModel(value.bound ?? value.runnable);
}

function defaultInput(runnable: LangChainRunnable, role: Role): unknown {
  if (role === "generator") return { question: "{{question}}", context: "{{context}}", history: "{{history}}" };
  const isRetrievalChain = valueAt(runnable, "config.runName") === "retrieval_chain";
  return isRetrievalChain ? { input: "{{question}}", chat_history: "{{history}}" } : "{{question}}";
}

/** A message's content may be a list of blocks, of which `text` joins those that are not reasoning. */
function withMessageText(output: unknown): unknown {
  const textOf = (value: unknown): unknown => (isRecord(value) && hasMethod(value, "getType") ? value.text : value);
  if (!isRecord(output) || textOf(output) !== output) return textOf(output);
  return Object.fromEntries(Object.entries(output).map(([key, value]) => [key, textOf(value)]));
}
