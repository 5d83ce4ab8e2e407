import { z } from "zod";
import type { Connection } from "../../connectors/connection.js";
import { disableLangSmith } from "../../models/langchain/disable-langsmith.js";
import { hasMethod } from "../../models/langchain/has-method.js";

export interface LangChainCompressor {
  compressDocuments(documents: never, query: string): Promise<unknown>;
}

export const compressorSchema = z.custom<LangChainCompressor>((value) => hasMethod(value, "compressDocuments"));

export function compressorConnection(compressor: LangChainCompressor): Connection {
  disableLangSmith();
  return {
    name: "the LangChain compressor",
    obeysK: false,
    send({ question, contexts = [] }) {
      // Without the retriever's score, which would hide the one that the compressor adds.
      const documents = contexts.map(({ text, score: _, ...metadata }) => ({ pageContent: text, metadata }));
      return compressor.compressDocuments(documents as never, question);
    },
  };
}
