import type { Corpus } from "../dataset/corpus.js";
import type { ChatClient, EmbeddingClient } from "../models/clients.js";
import type { ChatModelSpec, EmbeddingsSpec } from "../models/model-spec.js";

/** What a pipeline lends to its retriever, reranker, generator and system. */
export interface SystemEnv {
  baseDir: string;
  models: {
    chat(spec: ChatModelSpec): Promise<ChatClient>;
    embeddings(spec: EmbeddingsSpec): Promise<EmbeddingClient>;
  };
  corpus?: Corpus;
  /** Calls in flight to each of them. */
  concurrency: number;
  timeoutSeconds: number;
}
