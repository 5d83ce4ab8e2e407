import type { Chunk } from "../dataset/corpus.js";
import { messageOf, RunStoppedError, stopsTheRun } from "../errors.js";
import type { Call } from "../models/call.js";
import type { EmbeddingClient } from "../models/clients.js";
import { passagesAt, searchableText } from "./corpus-search.js";
import type { Retriever } from "./retriever.js";
import { topScores } from "./top-scores.js";

/** Exact search by cosine. The first question embeds the corpus, so that its usage is counted in the run. */
export function vectorRetriever(chunks: readonly Chunk[], embeddings: EmbeddingClient): Retriever {
  let index: Promise<{ vector: Float32Array; length: number }[]> | undefined;
  const scores = new Float32Array(chunks.length);
  return {
    name: `vector (${embeddings.name})`,
    free: true,
    obeysK: true,
    async retrieve({ question, k }, call) {
      index ??= embedCorpus(chunks, embeddings, call).then((vectors) =>
        vectors.map((vector) => ({ vector, length: Math.sqrt(dot(vector, vector)) })),
      );
      const entries = await index;
      let embedding = 0;
      const query = await embeddings.embedQuery(question, {
        ...call,
        recordLatency: (milliseconds) => {
          embedding += milliseconds;
        },
      });
      const start = performance.now();
      const queryLength = Math.sqrt(dot(query, query));
      entries.forEach(({ vector, length }, position) => {
        if (vector.length !== query.length) {
          throw new RunStoppedError(
            `${embeddings.name} gave vectors of ${vector.length} and of ${query.length} numbers.`,
          );
        }
        scores[position] = dot(vector, query) / (length * queryLength) || 0;
      });
      const hits = topScores(scores, k, -Infinity);
      call.recordLatency(embedding + performance.now() - start);
      return passagesAt(hits, chunks);
    },
  };
}

async function embedCorpus(chunks: readonly Chunk[], embeddings: EmbeddingClient, call: Call): Promise<Float32Array[]> {
  try {
    return await embeddings.embedDocuments(chunks.map(searchableText), { ...call, recordLatency: () => {} });
  } catch (error) {
    if (stopsTheRun(error) || call.signal.aborted) throw error;
    throw new RunStoppedError(`Could not embed the corpus: ${messageOf(error)}`);
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return sum;
}
