import { splitSentences } from "../../../src/text/split-sentences.js";
import { type Prompt, section } from "../prompt.js";

export function questionsFromAnswer(prompt: Prompt): unknown {
  const sentences = splitSentences(section(prompt, "answer"));
  return { questions: [0, 1, 2].map((index) => `${sentences[index % sentences.length] ?? "What"}?`) };
}
