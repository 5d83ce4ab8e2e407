import type { EmbeddingClient } from "../models/clients.js";
import type { EmbeddingsSpec } from "../models/model-spec.js";
import type { SystemEnv } from "./system-env.js";

/** "local:MODEL" runs in this process. Like any other model, it is cached by the hub. */
export async function openEmbeddings(spec: EmbeddingsSpec, { models, baseDir }: SystemEnv): Promise<EmbeddingClient> {
  if (typeof spec !== "string" || !spec.startsWith("local:")) return models.embeddings(spec);
  const { localEmbeddings } = await import("../models/embeddings/local-embeddings.js");
  return models.embeddings(await localEmbeddings(spec.slice("local:".length), baseDir));
}
