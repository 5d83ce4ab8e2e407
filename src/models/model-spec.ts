import { z } from "zod";
import { rememberSecret } from "../text/redact.js";
import { OUTPUT_MODES } from "./connection/transport.js";
import { hasMethod } from "./langchain/has-method.js";

export interface LangChainChatModel {
  invoke(messages: never, options?: never): Promise<unknown>;
}

export interface LangChainEmbeddings {
  embedDocuments(texts: string[]): Promise<number[][]>;
  embedQuery(text: string): Promise<number[]>;
}

export function isLangChainChatModel(value: unknown): value is LangChainChatModel {
  return hasMethod(value, "invoke");
}

export function isLangChainEmbeddings(value: unknown): value is LangChainEmbeddings {
  return hasMethod(value, "embedDocuments") && hasMethod(value, "embedQuery");
}

const modelName = z.string().trim().min(1);
const count = z.number().int().positive();
const headerValue = z.string().overwrite((value) => {
  rememberSecret(value);
  return value;
});

export const apiKeyEnvSchema = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "expected the name of an environment variable, not the key itself");

const endpointShape = {
  /** "PROVIDER:MODEL", or with `url` the bare name. */
  model: modelName,
  /** An OpenAI-compatible base address, such as http://localhost:8000/v1. */
  url: z.url({ protocol: /^https?$/, error: "expected an address such as http://localhost:8000/v1" }).optional(),
  apiKeyEnv: apiKeyEnvSchema.optional(),
  headers: z.record(z.string(), headerValue).optional(),
  /** Added to each request's body. A null removes a field that would be sent otherwise. */
  body: z.record(z.string(), z.json()).optional(),
  concurrency: count.optional(),
  requestsPerMinute: count.optional(),
  tokensPerMinute: count.optional(),
  timeoutSeconds: z.number().positive().max(86_400).optional(),
};

export const chatEndpointSchema = z.strictObject({
  ...endpointShape,
  /** Tokens that the model can hold. Longer passages are judged in parts. */
  contextWindow: count.min(1024).optional(),
  /** The longest reply, in tokens. */
  maxTokens: count.optional(),
  /** Where to start stepping down from. */
  structuredOutput: z.enum(OUTPUT_MODES).optional(),
});

const embeddingsEndpointSchema = z.strictObject({ ...endpointShape, batchSize: count.optional() });

export const chatModelSpecSchema = z.union(
  [modelName, z.custom<LangChainChatModel>(isLangChainChatModel), chatEndpointSchema],
  { error: 'expected "PROVIDER:MODEL", { model, url } or a LangChain chat model' },
);

export const embeddingsSpecSchema = z.union(
  [modelName, z.custom<LangChainEmbeddings>(isLangChainEmbeddings), embeddingsEndpointSchema],
  { error: 'expected "PROVIDER:MODEL", { model, url } or a LangChain embeddings object' },
);

export type ChatModelSpec = z.output<typeof chatModelSpecSchema>;
export type EmbeddingsSpec = z.output<typeof embeddingsSpecSchema>;
export type EndpointSpec = z.output<typeof chatEndpointSchema> & z.output<typeof embeddingsEndpointSchema>;
