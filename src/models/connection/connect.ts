import { InputError } from "../../errors.js";
import { fingerprint } from "../../text/fingerprint.js";
import { identifyLangChain } from "../langchain/identify-langchain.js";
import { initLangChainModel, langChainChat, langChainEmbeddings } from "../langchain/langchain-transport.js";
import {
  type ChatModelSpec,
  type EmbeddingsSpec,
  type EndpointSpec,
  isLangChainChatModel,
  isLangChainEmbeddings,
} from "../model-spec.js";
import { openAiChat, openAiEmbeddings } from "../openai/openai-transport.js";
import { PROVIDERS, splitModelName } from "../openai/providers.js";
import { type Endpoint, resolveEndpoint } from "../openai/resolve-endpoint.js";
import { withoutNulls } from "../without-nulls.js";
import type { ChatTransport, EmbeddingTransport } from "./transport.js";

/** A model of any kind of spec, ready to be sent one request. */
export interface Connection<Transport> {
  name: string;
  /** The name without its provider. Undefined for an object that does not say which model it is. */
  model: string | undefined;
  fingerprint: string;
  options: Omit<EndpointSpec, "model">;
  /** Undefined for a LangChain object, which builds its own requests. */
  endpoint?: Endpoint;
  /** Work that must not count against a request's deadline. */
  prepare?(): Promise<unknown>;
  send: Transport;
}

export async function connectChat(spec: ChatModelSpec): Promise<Connection<ChatTransport>> {
  if (isLangChainChatModel(spec)) return { ...aboutObject(spec), send: langChainChat(spec) };
  const options = typeof spec === "string" ? { model: spec } : spec;
  const endpoint = resolveEndpoint(options);
  if (endpoint) return { ...aboutEndpoint(endpoint, options), ...openAiChat(endpoint) };

  const named = splitModelName(options.model);
  if (options.headers)
    throw new InputError(`${options.model}: headers need a url. Or pass a LangChain model that has them.`);
  const apiKey = options.apiKeyEnv && process.env[options.apiKeyEnv];
  if (options.apiKeyEnv && !apiKey) throw new InputError(`Set the environment variable ${options.apiKeyEnv}.`);
  const fields = withoutNulls({ temperature: 0, maxTokens: options.maxTokens, apiKey, ...options.body });
  const model = await initLangChainModel(options.model, named, fields);
  return { ...aboutObject(model), name: options.model, model: named.model, options, send: langChainChat(model) };
}

export function connectEmbeddings(spec: EmbeddingsSpec): Connection<EmbeddingTransport> {
  if (isLangChainEmbeddings(spec)) return { ...aboutObject(spec), send: langChainEmbeddings(spec) };
  const options = typeof spec === "string" ? { model: spec } : spec;
  const endpoint = resolveEndpoint(options);
  if (!endpoint) {
    throw new InputError(
      `"${options.model}" names no known provider of embeddings. Write PROVIDER:MODEL with one of ` +
        `${[...PROVIDERS.keys()].join(", ")}, give a url, or pass a LangChain embeddings object.`,
    );
  }
  // Left unsaid, the format is base64 for some servers and numbers for others.
  const parameters = withoutNulls({ encoding_format: "float", ...options.body });
  return { ...aboutEndpoint(endpoint, options), ...openAiEmbeddings(endpoint, parameters) };
}

function aboutEndpoint(endpoint: Endpoint, options: EndpointSpec): Omit<Connection<never>, "send"> {
  const { name, model, url, provider } = endpoint;
  const { body, maxTokens, contextWindow, structuredOutput } = options;
  const settings = { url, model, preset: provider.chatBody, body, maxTokens, contextWindow, structuredOutput };
  return { name, model, fingerprint: fingerprint(settings), options, endpoint };
}

function aboutObject(object: object): Omit<Connection<never>, "send"> {
  const { name, model, settings } = identifyLangChain(object);
  return { name, model, fingerprint: fingerprint(settings), options: {} };
}
