import type { Chunk, Corpus } from "../../../dataset/corpus.js";
import type { CorpusLookup } from "../../../retrieval/labels/corpus-lookup.js";
import { contentWords } from "../../../text/content-words.js";
import { fingerprint } from "../../../text/fingerprint.js";

const FEWEST_WORDS = 6;

/** Not a bare heading or a page number. */
function saysSomething({ text }: Chunk): boolean {
  return contentWords(text.slice(0, 300)).length >= FEWEST_WORDS;
}

/**
 * In the order to write from: one chunk of each document, then a second of each, and so on. The order comes from
 * hashes of ids, so that a grown corpus or a larger size asks the same requests again and finds them cached.
 */
export function passageOrder({ chunks }: Corpus, seed: number): Chunk[] {
  const turns = new Map<string, number>();
  return chunks
    .filter(saysSomething)
    .map((chunk) => ({ chunk, lot: fingerprint(`${seed} ${chunk.id}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ chunk }) => {
      const turn = turns.get(chunk.documentId) ?? 0;
      turns.set(chunk.documentId, turn + 1);
      return { chunk, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ chunk }) => chunk);
}

/** The other chunk that is most like this one. */
export async function neighbourOf(chunk: Chunk, corpus: CorpusLookup): Promise<Chunk | undefined> {
  const alike = (await corpus.chunksLike(chunk.text.slice(0, 1000))).flatMap(({ id }) => corpus.chunkWithId(id) ?? []);
  return alike.find((other) => other.text !== chunk.text && saysSomething(other));
}
