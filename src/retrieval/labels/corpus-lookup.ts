import type { Case } from "../../dataset/case.js";
import type { Chunk, Corpus } from "../../dataset/corpus.js";
import type { Passage } from "../../dataset/passage.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import { type Call, plainCall } from "../../models/call.js";
import { bm25Retriever } from "../bm25/bm25-retriever.js";
import type { Retriever } from "../retriever.js";
import { PassageLookup } from "./passage-lookup.js";
import { comparable, textOverlap } from "./text-overlap.js";

const CANDIDATES = 10;
const PROBE_LENGTH = 200;

/** What the corpus can say about labels and about retrieved passages. */
export class CorpusLookup {
  readonly #lookup: PassageLookup;
  #search?: Retriever;

  constructor(private readonly corpus: Corpus) {
    this.#lookup = new PassageLookup(corpus.chunks);
  }

  /** The chunks that an id or a document's name means. */
  chunksOf(label: string): Chunk[] {
    return this.#lookup.positions(label).flatMap((position) => this.corpus.chunks[position] ?? []);
  }

  chunkWithId(id: string | undefined): Chunk | undefined {
    return id === undefined ? undefined : this.chunksOf(id).find((chunk) => chunk.id === id);
  }

  chunkOfDocument(id: string | undefined): Chunk | undefined {
    return id === undefined ? undefined : this.chunksOf(id).find((chunk) => chunk.documentId === id);
  }

  /** The chunk that a retrieved passage is. The text must agree, since two schemes can share an id such as "1". */
  chunkFor({ id, text }: Passage): Chunk | undefined {
    const chunk = this.chunkWithId(id);
    if (!chunk || text === "" || text === chunk.text) return chunk;
    return textOverlap(comparable(chunk.text), comparable(text)) ? chunk : undefined;
  }

  /** The chunks that share the most words with `text`. The index is built at the first call. */
  chunksLike(text: string): Promise<Passage[]> {
    this.#search ??= bm25Retriever(this.corpus.chunks);
    return this.#search.retrieve({ question: text, history: [], k: CANDIDATES }, plainCall());
  }

  async chunksQuoted(quotation: string): Promise<Passage[]> {
    const quoted = comparable(quotation);
    return (await this.chunksLike(quotation)).filter((chunk) => textOverlap(quoted, comparable(chunk.text)));
  }

  /** Fills in what a retriever left out: the text of a bare id, and the document of a chunk. */
  complete(passage: Passage): Passage {
    const chunk = this.chunkFor(passage);
    if (!chunk) return passage;
    const { documentId, documentName } = { ...chunk, ...passage };
    const document = documentId === passage.id ? {} : { documentId };
    return { ...passage, text: passage.text || chunk.text, ...document, ...(documentName ? { documentName } : {}) };
  }

  /** Whether any case's id labels or recorded results are in this corpus, which shows that the two use one scheme of ids. */
  async knowsLabelsOf(cases: AsyncIterable<Case>): Promise<boolean> {
    for await (const testCase of cases) {
      for (const label of relevanceGrades(testCase).keys()) if (this.#lookup.positions(label).length > 0) return true;
      if (testCase.contexts?.some((passage) => this.chunkFor(passage))) return true;
    }
    return false;
  }

  /** Whether a search for some of the corpus's own text brings any of its chunks. */
  async isSearchedBy(retriever: Retriever, k: number, call: Call): Promise<boolean> {
    const question = this.corpus.chunks[0]?.text.slice(0, PROBE_LENGTH) ?? "";
    // No score rests on this search alone, so its failure is no case's error.
    const found = await retriever.retrieve({ question, history: [], k }, call).catch(() => []);
    call.signal.throwIfAborted();
    return found.some((passage) => this.chunkFor(passage));
  }
}
