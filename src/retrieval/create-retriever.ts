import { z } from "zod";
import { commandSpecSchema } from "../connectors/command/command-connection.js";
import { connect } from "../connectors/connect.js";
import { functionSchema, type RetrieverFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { searchHttpSchema } from "../connectors/http/endpoint-for.js";
import { bareUrlSchema } from "../connectors/http/http-spec.js";
import { runnableSchema, runnableSpecSchema, vectorStoreSchema } from "../connectors/langchain-connection.js";
import { openEmbeddings } from "../connectors/open-embeddings.js";
import { readPassages } from "../connectors/reply/read-passages.js";
import type { SystemEnv } from "../connectors/system-env.js";
import { embeddingsSpecSchema } from "../models/model-spec.js";
import { bm25Retriever } from "./bm25/bm25-retriever.js";
import { chunksFor } from "./corpus-search.js";
import { hybridRetriever } from "./hybrid-retriever.js";
import type { Retriever } from "./retriever.js";
import { vectorRetriever } from "./vector-retriever.js";

const error =
  'expected "bm25", an http:// address, a function, a LangChain retriever or vector store, ' +
  "or an object with url, command, vector or hybrid";

const singleRetrievers = [
  z.literal("bm25"),
  bareUrlSchema,
  functionSchema<RetrieverFunction>(),
  runnableSchema,
  vectorStoreSchema,
  searchHttpSchema,
  commandSpecSchema,
  runnableSpecSchema,
  z.strictObject({ vector: embeddingsSpecSchema }),
] as const;

const hybridSchema = z.strictObject({ hybrid: z.array(z.union(singleRetrievers, { error })).min(2) });

export const retrieverSpecSchema = z.union([...singleRetrievers, hybridSchema], { error });

export async function createRetriever(spec: z.output<typeof retrieverSpecSchema>, env: SystemEnv): Promise<Retriever> {
  if (spec === "bm25") return bm25Retriever(chunksFor(spec, env));
  if (typeof spec === "object" && !("invoke" in spec) && !("similaritySearch" in spec)) {
    if ("hybrid" in spec)
      return hybridRetriever(await Promise.all(spec.hybrid.map((part) => createRetriever(part, env))));
    if ("vector" in spec) return vectorRetriever(chunksFor("vector", env), await openEmbeddings(spec.vector, env));
  }
  const connection = await connect(spec, "retriever", env);
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    free: false,
    obeysK: connection.obeysK,
    retrieve: async (request, call) => readPassages(await send(request, call), connection.name),
    close: connection.close,
  };
}
