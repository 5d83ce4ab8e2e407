import { Document } from "@langchain/core/documents";
import { AIMessage } from "@langchain/core/messages";
import { StringOutputParser } from "@langchain/core/output_parsers";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { RunnableLambda } from "@langchain/core/runnables";
import { FakeChatModel, FakeEmbeddings, FakeListChatModel } from "@langchain/core/utils/testing";
import { VectorStore } from "@langchain/core/vectorstores";
import { expect, test } from "vitest";
import { generatorFor, retrieverFor, systemFor } from "../../testing/systems.js";

const documents = Array.from(
  { length: 9 },
  (_, n) => new Document({ pageContent: `T${n}`, metadata: { id: `c${n}`, source: "guide.md" } }),
);
const first = { id: "c0", text: "T0", documentName: "guide.md" };

class Store extends VectorStore {
  _vectorstoreType() {
    return "test";
  }
  similaritySearchVectorWithScore = async (_vector, k) =>
    documents.slice(0, k).map((document, rank) => [document, rank]);
}

test("a vector store and its retriever both give the pipeline's k, and are left as they were", async () => {
  const store = new Store(new FakeEmbeddings(), {});
  const retriever = Object.freeze(store.asRetriever(2));
  for (const spec of [store, retriever]) {
    const passages = await (await retrieverFor(spec))("q", { k: 7 });
    expect(passages).toHaveLength(7);
    expect(passages[0]).toEqual(first);
  }
  expect(await retriever.invoke("q")).toHaveLength(2);
});

test("any other runnable is given the question, and is not taken to obey k", async () => {
  const retrieve = await retrieverFor(RunnableLambda.from((question) => [new Document({ pageContent: question })]));
  expect(await retrieve("Why?")).toEqual([{ text: "Why?" }]);
  expect(retrieve.obeysK).toBe(false);
});

test("a chain that retrieves and answers is a system", async () => {
  const chain = RunnableLambda.from(({ input }) => ({
    input,
    context: [documents[0]],
    answer: new AIMessage(`Re: ${input}`),
  }));
  const expected = { answer: "Re: q", contexts: [first] };
  expect(await (await systemFor({ runnable: chain, input: { input: "{{question}}" } }))("q")).toEqual(expected);
  expect(await (await systemFor(chain.withConfig({ runName: "retrieval_chain" })))("q")).toEqual(expected);
});

test("a chain is given its variables as a generator, where a chat model is given messages", async () => {
  const prompt = ChatPromptTemplate.fromTemplate("{context} | {question}");
  for (const chain of [
    prompt.pipe(new FakeChatModel({})),
    prompt.pipe(new FakeChatModel({})).pipe(new StringOutputParser()),
  ]) {
    expect(await (await generatorFor(chain))("q", [{ text: "T" }])).toEqual({ answer: "[1] T | q" });
  }
  const model = new FakeListChatModel({ responses: ["A"] });
  for (const spec of [model, model.withRetry(), { model, prompt: "Be brief." }]) {
    expect(await (await generatorFor(spec))("q", [{ text: "T" }])).toEqual({ answer: "A" });
  }
});
