// A retriever and a generator as plain functions. Put your own code in each.
import { readFileSync } from "node:fs";
import { definePipeline } from "ragtriage";

const corpus: { id: string; text: string }[] = readFileSync(new URL("corpus.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export default definePipeline({
  dataset: "cases.csv",
  async retriever(question, { k }) {
    const words = question.toLowerCase().match(/[a-z]{4,}|\p{sc=Han}/gu) ?? [];
    return corpus
      .map((row) => ({ ...row, score: words.filter((word) => row.text.toLowerCase().includes(word)).length }))
      .filter(({ score }) => score > 1)
      .sort((a, b) => b.score - a.score)
      .slice(0, k);
  },
  generator: async (_question, contexts) => contexts[0]?.text ?? "I cannot find that in the documents.",
  judge: "builtin",
});
