import type { ChatMessage, TokenChoice } from "../clients.js";

/** How JSON is asked for, strictest first. */
export const OUTPUT_MODES = ["json_schema", "json_object", "prompt"] as const;
export type OutputMode = (typeof OUTPUT_MODES)[number];

export interface TokenCounts {
  prompt: number;
  completion: number;
  /** The part of `prompt` that the provider served from its own cache. */
  cached: number;
}

export interface Completion {
  /** The reply, without any reasoning that came in a field of its own. */
  content: string;
  finishReason?: string;
  refusal?: string;
  tokens?: TokenChoice[];
  counts?: TokenCounts;
}

export function reachedLimit({ finishReason = "" }: Completion): boolean {
  return /^(?:length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded)$/i.test(finishReason);
}

export interface Embedded {
  vectors: unknown[];
  counts?: TokenCounts;
}

/** One request, with no retry. `parameters` are fields of an OpenAI request body. */
export type ChatTransport = (
  messages: ChatMessage[],
  parameters: Record<string, unknown>,
  signal: AbortSignal,
) => Promise<Completion>;

export type EmbeddingTransport = (
  texts: string[],
  kind: "documents" | "query",
  signal: AbortSignal,
) => Promise<Embedded>;

/** A server's refusal, with the provider's own words. */
export class HttpError extends Error {
  override readonly name = "HttpError";

  constructor(
    readonly status: number,
    /** Parsed if it was JSON. */
    readonly body: unknown,
    readonly headers: Record<string, string> = {},
  ) {
    super(`HTTP ${status}: ${providerMessage(body)}`);
  }
}

function providerMessage(body: unknown): string {
  if (Array.isArray(body) && body.length === 1) return providerMessage(body[0]);
  if (typeof body === "string") return body.trim() || "no message";
  const inner = ["error", "message", "detail"].map((key) => Reflect.get(Object(body), key)).find(Boolean);
  return inner ? providerMessage(inner) : (JSON.stringify(body) ?? "no message");
}
