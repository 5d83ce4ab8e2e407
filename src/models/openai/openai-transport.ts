import { z } from "zod";
import { contentSchema, logprobsSchema } from "../connection/reply-schemas.js";
import { type ChatTransport, type EmbeddingTransport, HttpError } from "../connection/transport.js";
import type { Post } from "./openai-post.js";
import type { Endpoint } from "./resolve-endpoint.js";

const usageSchema = z
  .object({
    prompt_tokens: z.number().positive(),
    completion_tokens: z.number().nonnegative().nullish(),
    prompt_tokens_details: z.object({ cached_tokens: z.number().nullish() }).nullish(),
    prompt_cache_hit_tokens: z.number().nullish(),
  })
  .transform((usage) => ({
    prompt: usage.prompt_tokens,
    completion: usage.completion_tokens ?? 0,
    cached: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
  }))
  .optional()
  .catch(undefined);

const choiceSchema = z.object({
  message: z.object({ content: contentSchema, refusal: z.string().nullish() }).nullish(),
  finish_reason: z.string().nullish(),
  logprobs: logprobsSchema,
});
const completionSchema = z.object({ choices: z.tuple([choiceSchema], z.unknown()), usage: usageSchema });

const embeddingsSchema = z.object({
  data: z.array(z.object({ index: z.number().optional(), embedding: z.unknown() })),
  usage: usageSchema,
});

interface Lazy<Transport> {
  prepare(): Promise<Post>;
  send: Transport;
}

export function openAiChat(endpoint: Endpoint): Lazy<ChatTransport> {
  const prepare = lazyPost(endpoint);
  const send: ChatTransport = async (messages, parameters, signal) => {
    const post = await prepare();
    const body = await post("/chat/completions", { model: endpoint.model, messages, ...parameters }, signal);
    const { choices, usage } = readBody(completionSchema, body);
    const [{ message, finish_reason, logprobs }] = choices;
    return {
      content: message?.content ?? "",
      finishReason: finish_reason ?? undefined,
      refusal: message?.refusal ?? undefined,
      tokens: logprobs,
      counts: usage,
    };
  };
  return { prepare, send };
}

export function openAiEmbeddings(endpoint: Endpoint, parameters: Record<string, unknown>): Lazy<EmbeddingTransport> {
  const prepare = lazyPost(endpoint);
  const send: EmbeddingTransport = async (input, _kind, signal) => {
    const post = await prepare();
    const body = await post("/embeddings", { model: endpoint.model, input, ...parameters }, signal);
    const { data, usage } = readBody(embeddingsSchema, body);
    const inOrder = data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0));
    return { vectors: inOrder.map((item) => item.embedding), counts: usage };
  };
  return { prepare, send };
}

/** A run served from the cache never loads the client. */
function lazyPost(endpoint: Endpoint): () => Promise<Post> {
  let post: Promise<Post> | undefined;
  return () => {
    post ??= import("./openai-post.js").then(({ openAiPost }) => openAiPost(endpoint));
    return post;
  };
}

/** Gateways report some failures in the body of a 200, with the real status as the error's code. */
function readBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const code = Number(Object(Object(body).error).code);
  throw new HttpError(code >= 400 && code < 600 ? code : 200, body);
}
