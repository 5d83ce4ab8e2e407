import type { z } from "zod";
import { functionConnection, functionSchema, type RerankerFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { readPassages } from "../connectors/read-passages.js";
import type { SystemEnv } from "../connectors/system-env.js";
import type { Reranker } from "./retriever.js";

export const rerankerSpecSchema = functionSchema<RerankerFunction>();

export async function createReranker(spec: z.output<typeof rerankerSpecSchema>, env: SystemEnv): Promise<Reranker> {
  const connection = functionConnection(spec, "reranker");
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    candidates: (k) => Math.max(20, 4 * k),
    rerank: async (question, contexts, call) =>
      readPassages(await send({ question, history: [], contexts }, call), connection.name),
  };
}
