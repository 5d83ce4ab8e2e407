import { detectLanguage, type Localized } from "../../text/language.js";
import type { Generator } from "../generator.js";
import { findEvidence } from "./find-evidence.js";

const REFUSAL: Localized = {
  en: "I cannot find the answer to that in the documents.",
  zh: "抱歉，资料中没有找到相关信息，无法回答这个问题。",
};

/** Below this share of the question's weight, the best sentence is more likely a near miss than an answer. */
const LEAST_COVERAGE = 0.45;

/** Answers with sentences of the passages, word for word. */
export const extractiveGenerator: Generator = {
  name: "extractive",
  free: true,
  async generate({ question, contexts }, call) {
    const start = performance.now();
    const found = findEvidence(question, contexts).filter(({ coverage }) => coverage >= LEAST_COVERAGE);
    const sentences = new Set(found.flatMap((evidence) => evidence.sentences));
    call.recordLatency(performance.now() - start);
    if (sentences.size === 0) return { answer: REFUSAL[detectLanguage(question)] };
    return { answer: [...sentences].map(withSeparator).join("").trimEnd() };
  },
};

/** A list item or a table row has no full stop, and would run into the next sentence. */
function withSeparator(sentence: string): string {
  if (/[。！？]$/.test(sentence)) return sentence;
  return /[.!?]$/.test(sentence) ? `${sentence} ` : `${sentence}\n`;
}
