import type { Passage } from "../dataset/passage.js";
import type { SystemReply } from "../generation/generator.js";
import type { Language } from "../text/language.js";
import type { Parts } from "./open-parts.js";

const SENTENCE: Record<Language, string> = {
  en: "A sentence of about this length stands in for the text that the system would return.",
  zh: "这里用一句长度相近的话，代替被测系统实际会返回的文字内容。",
};
const [PASSAGE_SENTENCES, ANSWER_SENTENCES] = [10, 3];

/** For a dry run: replaces each part that would cost the user something with one that gives text of a typical size. */
export function withStandIns(parts: Parts, language: Language): Parts {
  const { retriever, reranker, generator, system, corpus } = parts;
  const sentences = (count: number): string => Array(count).fill(SENTENCE[language]).join(" ");
  const passages = (k: number): Passage[] =>
    Array.from({ length: k }, (_, index) => {
      const chunk = corpus?.chunks[Math.floor((corpus.chunks.length * (index + 0.5)) / k)];
      return chunk ?? { id: String(index), text: sentences(PASSAGE_SENTENCES) };
    });
  const reply: SystemReply = { answer: sentences(ANSWER_SENTENCES) };
  return {
    ...parts,
    retriever: retriever?.free === false ? { ...retriever, retrieve: async ({ k }) => passages(k) } : retriever,
    reranker: reranker && { ...reranker, rerank: async (_question, candidates) => candidates },
    generator: generator?.free === false ? { ...generator, generate: async () => reply } : generator,
    system: system && { ...system, ask: async ({ k }) => ({ ...reply, contexts: passages(k) }) },
  };
}
