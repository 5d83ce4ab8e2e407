import type { SystemEnv } from "../connectors/system-env.js";
import type { Chunk } from "../dataset/corpus.js";
import type { Passage } from "../dataset/passage.js";
import { InputError } from "../errors.js";
import type { Hit } from "./top-scores.js";

export function chunksFor(retriever: string, { corpus }: SystemEnv): readonly Chunk[] {
  if (corpus) return corpus.chunks;
  throw new InputError(`The ${retriever} retriever searches a corpus: set "corpus" in the pipeline, or pass --corpus.`);
}

/** A passage often never names its subject, which its title does. */
export function searchableText({ documentName, text }: Passage): string {
  return documentName ? `${documentName}\n${text}` : text;
}

export function passagesAt(hits: readonly Hit[], chunks: readonly Chunk[]): Passage[] {
  return hits.flatMap(({ index, score }) => {
    const chunk = chunks[index];
    return chunk ? { ...chunk, score } : [];
  });
}
