import { onTestFinished } from "vitest";
import { parseInput } from "../src/errors.js";
import { createGenerator, generatorSpecSchema } from "../src/generation/create-generator.js";
import { createSystem, systemSpecSchema } from "../src/generation/create-system.js";
import { plainCall } from "../src/models/call.js";
import { createModelHub } from "../src/models/model-hub.js";
import { modelSettingsSchema } from "../src/models/model-settings.js";
import { createReranker, rerankerSpecSchema } from "../src/retrieval/create-reranker.js";
import { createRetriever, retrieverSpecSchema } from "../src/retrieval/create-retriever.js";
import { tempDir } from "./temp-dir.js";

/** Builds a part from its spec as a pipeline would, and closes it when the test ends. */
async function open(schema, create, spec, { cacheDir = tempDir(), dryRun = false, ...env } = {}) {
  const models = createModelHub({ ...modelSettingsSchema.parse({}), cacheDir, dryRun });
  onTestFinished(() => models.close());
  const parsed = parseInput(schema, spec, "pipeline");
  const part = await create(parsed, { baseDir: cacheDir, models, concurrency: 4, timeoutSeconds: 20, ...env });
  onTestFinished(() => part.close?.());
  return part;
}

export async function retrieverFor(spec, env?) {
  const retriever = await open(retrieverSpecSchema, createRetriever, spec, env);
  const retrieve = (question, more?) => retriever.retrieve({ question, history: [], k: 5, ...more }, plainCall());
  return Object.assign(retrieve, { obeysK: retriever.obeysK, close: retriever.close });
}

export async function rerankerFor(spec, env?) {
  const reranker = await open(rerankerSpecSchema, createReranker, spec, env);
  return (question, passages) => reranker.rerank(question, passages, plainCall());
}

export async function generatorFor(spec, env?) {
  const generator = await open(generatorSpecSchema, createGenerator, spec, env);
  return (question, contexts, history = []) => generator.generate({ question, contexts, history }, plainCall());
}

export async function systemFor(spec, env?) {
  const system = await open(systemSpecSchema, createSystem, spec, env);
  return (question, more?) => system.ask({ question, history: [], k: 5, ...more }, plainCall());
}

export function corpusOf(texts: Record<string, string>) {
  return { chunks: Object.entries(texts).map(([id, text]) => ({ id, documentId: id, text })), fingerprint: "test" };
}
