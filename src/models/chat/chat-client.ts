import type { Memo } from "../cache/memo.js";
import type { Call } from "../call.js";
import type { ChatClient, ChatMessage, StructuredRequest, TokenChoice } from "../clients.js";
import type { Connection } from "../connection/connect.js";
import { type ChatTransport, reachedLimit } from "../connection/transport.js";
import { DryRunSkip } from "../dry-run-skip.js";
import { modelFamily } from "../model-family.js";
import { isTooLong, RequestError } from "../sending/request-error.js";
import { ATTEMPTS, type Sender } from "../sending/sender.js";
import { type Answered, askStructured, chatRequest, fromParts, InvalidReplyError } from "./ask-structured.js";
import type { Completer } from "./completer.js";
import { wireSchema } from "./json-schema.js";
import { validateReply } from "./parse-reply.js";

interface Parts {
  connection: Connection<ChatTransport>;
  completer: Completer;
  sender: Sender;
  memo: Memo;
  dryRun: boolean;
}

/** Four sentences, as a typical answer has. */
const PLACEHOLDER = "This sentence stands in for one that the model would have written in a real run. "
  .repeat(4)
  .trim();
/** Some tokenizers give this many more tokens than the estimate. */
const MARGIN = 1.2;

export function createChatClient({ connection, completer, sender, memo, dryRun }: Parts): ChatClient {
  const { name, fingerprint, options } = connection;
  /** The estimate for the shortest prompt that has been too long. */
  let tooLongFrom = Number.POSITIVE_INFINITY;

  async function askText(messages: ChatMessage[], call: Call): Promise<string> {
    // Where the user has set a limit, an answer that stops there is the answer that their system gives.
    const hasOwnLimit =
      !connection.endpoint || options.maxTokens || options.body?.max_tokens || options.body?.max_completion_tokens;
    const attempts = { left: ATTEMPTS };
    for (;;) {
      const completion = await completer.complete({ messages }, call, attempts);
      if (hasOwnLimit || !reachedLimit(completion)) return completion.content || (completion.refusal ?? "");
      attempts.left -= 2;
      if (attempts.left <= 0)
        throw new InvalidReplyError(name, "it stops at the server's limit, so set maxTokens", completion.content);
    }
  }

  async function askWholeOrInParts<Reply>(request: StructuredRequest<Reply>, call: Call): Promise<Answered<Reply>> {
    const { prompt, completion } = completer.estimate(chatRequest(request));
    const { contextWindow = Number.POSITIVE_INFINITY } = options;
    const early =
      (prompt >= tooLongFrom || (prompt + completion) * MARGIN > contextWindow) && request.split?.("prompt");
    if (early) return fromParts(await early);
    try {
      if (prompt > contextWindow) {
        throw new RequestError("too_long", `${name}: a prompt of about ${prompt} tokens is over the contextWindow.`);
      }
      return await askStructured({ name, completer }, request, call);
    } catch (error) {
      const late = isTooLong(error) && request.split?.("prompt");
      if (!late) throw error;
      tooLongFrom = Math.min(tooLongFrom, prompt);
      return fromParts(await late);
    }
  }

  return {
    name,
    fingerprint,
    family: modelFamily(connection.model ?? ""),

    async text(messages, call) {
      const key = memo.keyOf(["text", messages], call);
      const stored = memo.read(key, call, (value) => (typeof value === "string" ? value : undefined));
      if (stored !== undefined) return stored;
      if (dryRun) {
        sender.recordSent(call, completer.estimate({ messages }));
        return PLACEHOLDER;
      }
      return memo.once(key, call, async () => {
        const text = await askText(messages, call);
        if (text !== "") await memo.write(key, text);
        return text;
      });
    },

    async structured(request, call) {
      const key = memo.keyOf([request.name, wireSchema(request.schema).text, request.logprobs, request.messages], call);
      const stored = memo.read(key, call, (entry) => {
        const { json, tokens } = JSON.parse(String(entry)) as { json: unknown; tokens?: TokenChoice[] };
        const reading = validateReply(json, request);
        return "value" in reading ? { value: reading.value, tokens } : undefined;
      });
      if (stored) return stored;
      if (dryRun) {
        sender.recordSent(call, completer.estimate(chatRequest(request)));
        throw new DryRunSkip(`A dry run does not ask ${name}.`);
      }
      return memo.once(key, call, async () => {
        const { value, json, tokens } = await askWholeOrInParts(request, call);
        await memo.write(key, JSON.stringify({ json, tokens }));
        return { value, tokens };
      });
    },
  };
}
