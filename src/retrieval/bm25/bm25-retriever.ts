import type { Chunk } from "../../dataset/corpus.js";
import { passagesAt, searchableText } from "../corpus-search.js";
import type { Retriever } from "../retriever.js";
import { bm25Index } from "./bm25-index.js";

export function bm25Retriever(chunks: readonly Chunk[]): Retriever {
  const search = bm25Index(searchableTexts(chunks));
  return {
    name: "bm25",
    free: true,
    obeysK: true,
    async retrieve({ question, k }, call) {
      const start = performance.now();
      const hits = search(question, k);
      call.recordLatency(performance.now() - start);
      return passagesAt(hits, chunks);
    },
  };
}

/** One at a time, so that a second copy of the corpus is never held. */
function* searchableTexts(chunks: readonly Chunk[]): Iterable<string> {
  for (const chunk of chunks) yield searchableText(chunk);
}
