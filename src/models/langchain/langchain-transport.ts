import { z } from "zod";
import { InputError, messageOf } from "../../errors.js";
import { redactSecrets } from "../../text/redact.js";
import { contentSchema, logprobsSchema } from "../connection/reply-schemas.js";
import type { ChatTransport, EmbeddingTransport } from "../connection/transport.js";
import type { LangChainChatModel, LangChainEmbeddings } from "../model-spec.js";
import { PROVIDERS } from "../openai/providers.js";
import { disableLangSmith } from "./disable-langsmith.js";

const optionalText = z.string().optional().catch(undefined);

const messageSchema = z.object({
  content: contentSchema,
  additional_kwargs: z.object({ refusal: optionalText }).optional(),
  response_metadata: z
    .object({
      finish_reason: optionalText,
      finishReason: optionalText,
      stop_reason: optionalText,
      done_reason: optionalText,
      logprobs: logprobsSchema,
    })
    .optional(),
  usage_metadata: z
    .object({
      input_tokens: z.number().positive(),
      output_tokens: z.number().nonnegative(),
      input_token_details: z.object({ cache_read: z.number().nullish() }).optional(),
    })
    .optional()
    .catch(undefined),
});

/** The model keeps the parameters that it was built with. */
export function langChainChat(model: LangChainChatModel): ChatTransport {
  disableLangSmith();
  return async (messages, _parameters, signal) => {
    const reply = await model.invoke(messages as never, { signal, maxRetries: 0 } as never);
    if (typeof reply === "string") return { content: reply };
    const parsed = messageSchema.safeParse(reply);
    if (!parsed.success) throw new InputError("The LangChain model returned no message. Pass the chat model itself.");
    const { content, additional_kwargs, response_metadata: about, usage_metadata: usage } = parsed.data;
    return {
      content: content ?? "",
      finishReason: about?.finish_reason ?? about?.finishReason ?? about?.stop_reason ?? about?.done_reason,
      refusal: additional_kwargs?.refusal,
      tokens: about?.logprobs,
      counts: usage && {
        prompt: usage.input_tokens,
        completion: usage.output_tokens,
        cached: usage.input_token_details?.cache_read ?? 0,
      },
    };
  };
}

export function langChainEmbeddings(model: LangChainEmbeddings): EmbeddingTransport {
  disableLangSmith();
  return async (texts, kind) => ({
    vectors: await (kind === "query"
      ? Promise.all(texts.map((text) => model.embedQuery(text)))
      : model.embedDocuments(texts)),
  });
}

/** For providers with no preset, such as "anthropic:MODEL". The user installs LangChain's package for them. */
export async function initLangChainModel(
  name: string,
  { provider, model }: { provider?: string; model: string },
  fields: Record<string, unknown>,
): Promise<LangChainChatModel> {
  disableLangSmith();
  const { initChatModel, MODEL_PROVIDER_CONFIG } = await import("langchain/chat_models/universal");
  if (!provider || !Object.hasOwn(MODEL_PROVIDER_CONFIG, provider)) {
    throw new InputError(
      `"${name}" names no known provider. Write PROVIDER:MODEL with one of ${[...PROVIDERS.keys()].join(", ")} ` +
        "or a LangChain provider such as anthropic, or give the address of an OpenAI-compatible server.",
    );
  }
  try {
    return await initChatModel(model, { ...fields, modelProvider: provider, maxRetries: 0 });
  } catch (error) {
    throw new InputError(redactSecrets(`${name}: ${messageOf(error)}`));
  }
}
