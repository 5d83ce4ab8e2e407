// Any LangChain retriever, vector store or runnable. Put your own in place of this one: `retriever: store` is enough.
import { readFile } from "node:fs/promises";
import { Document } from "@langchain/core/documents";
import { BaseRetriever } from "@langchain/core/retrievers";
import { definePipeline } from "ragtriage";

class TitleRetriever extends BaseRetriever {
  lc_namespace = ["example"];

  override async _getRelevantDocuments(question: string): Promise<Document[]> {
    const lines = (await readFile(new URL("corpus.jsonl", import.meta.url), "utf8")).trim().split("\n");
    return lines
      .map((line) => JSON.parse(line))
      .filter(({ title }) => question.toLowerCase().includes(title.toLowerCase().replace(/s$/, "")))
      .map(({ id, text }) => new Document({ pageContent: text, metadata: { id } }));
  }
}

export default definePipeline({
  dataset: "cases.csv",
  retriever: new TitleRetriever(),
  generator: "extractive", // or a LangChain chat model or chain
  judge: "builtin",
});
