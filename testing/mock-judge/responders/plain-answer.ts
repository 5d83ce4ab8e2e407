import { contentWords } from "../../../src/text/content-words.js";
import { splitSentences } from "../../../src/text/split-sentences.js";
import { share } from "../overlap.js";
import type { Prompt } from "../prompt.js";

/** As a generator would: the prompt's statement that shares most words with its last question. */
export function plainAnswer({ system, user }: Prompt): string {
  const sentences = splitSentences(`${system}\n${user}`.replace(/<[^<>\n]{1,80}>|^\[\d+\]/gm, "\n"));
  const question = sentences.findLast((sentence) => /[?？]$/.test(sentence)) ?? sentences.at(-1) ?? "";
  const asked = contentWords(question);
  const [best] = sentences
    .filter((sentence) => sentence !== question)
    .map((text) => ({ text, shared: share(asked, { words: new Set(contentWords(text)) }) }))
    .sort((a, b) => b.shared - a.shared);
  return best && best.shared >= 0.3 ? best.text : "I cannot answer that from the documents.";
}
