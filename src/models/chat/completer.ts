import type { Call } from "../call.js";
import type { ChatMessage, StructuredRequest } from "../clients.js";
import type { Connection } from "../connection/connect.js";
import type { ChatTransport, Completion, TokenCounts } from "../connection/transport.js";
import { estimateTokens, wasPromptCut } from "../estimate-tokens.js";
import { RequestError } from "../sending/request-error.js";
import type { Request, Sender } from "../sending/sender.js";
import { adapt, combine, type Dialect, type Format, firstDialect, parametersFor } from "./dialect.js";
import { wireSchema } from "./json-schema.js";

export type ChatRequest = Pick<StructuredRequest<unknown>, "messages" | "replyTokens"> & {
  format?: Format;
};

const TYPICAL_REPLY_TOKENS = 200;
const TOKENS_AROUND_MESSAGE = 4;
const PROBE: ChatRequest = { messages: [{ role: "user", content: "Reply with the word OK." }], replyTokens: 2 };
const FILTERED = /^(?:content_filter(?:ed)?|safety|sensitive|refusal|prohibited_content|recitation)$/i;
const SERVER_GAVE_UP = /^(?:error|abort|insufficient_system_resource|network_error)$/i;

/** Gets one completion from a chat model, in whichever dialect it turns out to speak. */
export class Completer {
  dialect: Dialect;
  /** Whether `dialect.mode` has been seen to work. */
  hasStructuredReply = false;

  constructor(
    private readonly connection: Connection<ChatTransport>,
    private readonly sender: Sender,
  ) {
    this.dialect = firstDialect(connection);
  }

  estimate({ messages, format, replyTokens = TYPICAL_REPLY_TOKENS }: ChatRequest): TokenCounts {
    const schema = format ? estimateTokens(wireSchema(format.schema).text) : 0;
    const prompt = messages.reduce((sum, { content }) => sum + estimateTokens(content) + TOKENS_AROUND_MESSAGE, schema);
    return { prompt, completion: Math.min(replyTokens, this.connection.options.maxTokens ?? replyTokens), cached: 0 };
  }

  async complete(request: ChatRequest, call: Call, attempts: { left: number }): Promise<Completion> {
    let dialect = this.dialect;
    for (;;) {
      const probe = this.toSend(PROBE, dialect);
      try {
        const completion = await this.sender.send(this.toSend(request, dialect), probe, call, attempts);
        // Kept only now that it has worked: a rejection may have been about this one prompt.
        this.dialect = combine(this.dialect, dialect);
        this.hasStructuredReply ||= request.format !== undefined;
        return this.checked(completion, request.messages);
      } catch (error) {
        if (!(error instanceof RequestError) || error.kind !== "rejected") throw error;
        const next = adapt(this.connection, dialect, error, request.format);
        if (!next) await this.sender.checkSettings(probe, call);
        if (!next) throw error;
        dialect = next;
      }
    }
  }

  private toSend(request: ChatRequest, dialect: Dialect): Request<Completion> {
    const { messages, format } = request;
    return {
      estimate: this.estimate(request),
      send: async (signal) => {
        const shown = format && dialect.mode !== "json_schema" ? withSchema(messages, format) : messages;
        const completion = await this.connection.send(shown, parametersFor(this.connection, dialect, format), signal);
        if (!SERVER_GAVE_UP.test(completion.finishReason ?? "")) return completion;
        throw new RequestError("server", `the reply ended with "${completion.finishReason}"`);
      },
    };
  }

  private checked(completion: Completion, messages: ChatMessage[]): Completion {
    const { finishReason = "", counts } = completion;
    const { name } = this.connection;
    if (FILTERED.test(finishReason)) {
      throw new RequestError("filtered", `${name}: a content filter stopped the reply (${finishReason})`);
    }
    if (counts && wasPromptCut(messages.map(({ content }) => content).join("\n"), counts.prompt)) {
      throw new RequestError(
        "too_long",
        `${name}: the server cut the prompt to ${counts.prompt} tokens. Give the model a longer context window.`,
      );
    }
    return completion;
  }
}

/** It joins the fixed text, which keeps the prefix that providers cache. JSON mode also needs the word "JSON". */
function withSchema(messages: ChatMessage[], { name, schema }: Format): ChatMessage[] {
  const note = `JSON Schema "${name}", which your reply must fit:\n${wireSchema(schema).text}`;
  const [first, ...rest] = messages;
  if (first?.role !== "system") return [{ role: "system", content: note }, ...messages];
  return [{ role: "system", content: `${first.content}\n\n${note}` }, ...rest];
}
