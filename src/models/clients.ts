import type { z } from "zod";
import type { Call } from "./call.js";

export interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

export interface StructuredRequest<Reply> {
  /** Names the schema to the endpoint: letters, digits and underscores. */
  name: string;
  messages: ChatMessage[];
  schema: z.ZodType<Reply>;
  /** Says what is wrong with a well-formed reply, which is then asked for again and never cached. */
  check?(reply: Reply): string | undefined;
  /** Ask for token probabilities, where the endpoint gives them. */
  logprobs?: boolean;
  /** The likely length of the reply, for estimates and limits. */
  replyTokens?: number;
  /** Gets the same reply from smaller requests, when this one is too long for the model. Undefined if it cannot. */
  split?(tooLong: "prompt" | "reply"): Promise<Reply> | undefined;
}

export interface TokenChoice {
  token: string;
  alternatives: { token: string; logprob: number }[];
}

export interface StructuredReply<Reply> {
  value: Reply;
  tokens?: TokenChoice[];
}

interface ModelIdentity {
  /** For people, such as "deepseek:deepseek-chat". Holds no secret. */
  name: string;
  /** Covers the endpoint, the model and its parameters. */
  fingerprint: string;
}

export interface ChatClient extends ModelIdentity {
  /** Such as "gpt" or "qwen", where the model's name tells. */
  family?: string;
  text(messages: ChatMessage[], call: Call): Promise<string>;
  structured<Reply>(request: StructuredRequest<Reply>, call: Call): Promise<StructuredReply<Reply>>;
}

export interface EmbeddingClient extends ModelIdentity {
  embedDocuments(texts: readonly string[], call: Call): Promise<Float32Array[]>;
  embedQuery(text: string, call: Call): Promise<Float32Array>;
}
