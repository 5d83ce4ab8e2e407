import { z } from "zod";
import { functionConnection, functionSchema, type RetrieverFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { readPassages } from "../connectors/read-passages.js";
import type { SystemEnv } from "../connectors/system-env.js";
import { bm25Retriever } from "./bm25/bm25-retriever.js";
import { chunksFor } from "./corpus-search.js";
import type { Retriever } from "./retriever.js";

export const retrieverSpecSchema = z.union([z.literal("bm25"), functionSchema<RetrieverFunction>()], {
  error: 'expected "bm25" or a function',
});

export async function createRetriever(spec: z.output<typeof retrieverSpecSchema>, env: SystemEnv): Promise<Retriever> {
  if (spec === "bm25") return bm25Retriever(chunksFor(spec, env));
  const connection = functionConnection(spec, "retriever");
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    obeysK: connection.obeysK,
    retrieve: async (request, call) => readPassages(await send(request, call), connection.name),
  };
}
