import { z } from "zod";
import { commandSpecSchema } from "../connectors/command/command-connection.js";
import { connect } from "../connectors/connect.js";
import type { Connection } from "../connectors/connection.js";
import { functionSchema, type RerankerFunction } from "../connectors/function-connection.js";
import { guardConnection } from "../connectors/guard-connection.js";
import { DEFAULT_BODIES, plainHttpSchema } from "../connectors/http/endpoint-for.js";
import { bareUrlSchema } from "../connectors/http/http-spec.js";
import type { SystemEnv } from "../connectors/system-env.js";
import { compressorConnection, compressorSchema } from "./rerank/compressor-connection.js";
import { readReranked } from "./rerank/read-reranked.js";
import type { Reranker } from "./retriever.js";

const error =
  'expected "local:MODEL", an http:// address, a function, a LangChain compressor, or an object with url or command';

const rerankers = [
  z.custom<`local:${string}`>((value) => typeof value === "string" && /^local:./.test(value)),
  bareUrlSchema,
  functionSchema<RerankerFunction>(),
  compressorSchema,
  plainHttpSchema.extend({ model: z.string().optional() }),
  commandSpecSchema,
] as const;

const rerankerSchema = z.union(rerankers, { error });
const withCandidatesSchema = z.strictObject({ use: rerankerSchema, candidates: z.number().int().positive() });

export const rerankerSpecSchema = z.union([...rerankers, withCandidatesSchema], { error });

export async function createReranker(spec: z.output<typeof rerankerSpecSchema>, env: SystemEnv): Promise<Reranker> {
  const { use, candidates } = typeof spec === "object" && "use" in spec ? spec : { use: spec, candidates: undefined };
  const connection = await connectReranker(use, env);
  const send = guardConnection(connection, env);
  return {
    name: connection.name,
    candidates: (k) => Math.max(k, candidates ?? Math.max(20, 4 * k)),
    async rerank(question, contexts, call) {
      if (contexts.length === 0) return [];
      return readReranked(await send({ question, history: [], contexts }, call), contexts, connection.name);
    },
    close: connection.close,
  };
}

async function connectReranker(spec: z.output<typeof rerankerSchema>, env: SystemEnv): Promise<Connection> {
  if (typeof spec === "string" && spec.startsWith("local:")) {
    const { crossEncoderConnection } = await import("./rerank/cross-encoder-connection.js");
    return crossEncoderConnection(spec.slice("local:".length), env.baseDir);
  }
  if (typeof spec !== "object") return connect(spec, "reranker", env);
  if ("compressDocuments" in spec) return compressorConnection(spec);
  if (!("model" in spec) || spec.model === undefined) return connect(spec, "reranker", env);
  const body = { model: spec.model, ...(spec.body ?? DEFAULT_BODIES.reranker) };
  return connect({ ...spec, body }, "reranker", env);
}
