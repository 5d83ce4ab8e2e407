import { OpenAIClient } from "@langchain/openai";
import { HttpError } from "../connection/transport.js";
import { leanFetch } from "./lean-fetch.js";
import type { Endpoint } from "./resolve-endpoint.js";

export type Post = (path: string, body: Record<string, unknown>, signal: AbortSignal) => Promise<unknown>;

const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * The client beneath LangChain's ChatOpenAI. The layers above it drop refusals and providers' error messages,
 * retry by rules of their own, and send every prompt to LangSmith if a variable says so.
 */
class Client extends OpenAIClient {
  protected override makeStatusError(status: number, json: unknown, text: string | undefined, headers: Headers): never {
    throw new HttpError(status, json ?? text ?? "", Object.fromEntries(headers));
  }
}

export function openAiPost(endpoint: Endpoint): Post {
  const headers = {
    "content-type": "application/json",
    accept: "application/json",
    "user-agent": "ragtriage",
    ...endpoint.headers(),
  };
  const client = new Client({
    baseURL: endpoint.url,
    defaultQuery: endpoint.query,
    apiKey: "unused",
    maxRetries: 0,
    timeout: LONGEST_TIMER,
    logLevel: "off",
    // Our headers replace the client's, which carry the environment's OpenAI account to any address.
    fetch: (url, init) => leanFetch(String(url), headers, init ?? {}),
  });
  return async (path, body, signal) => {
    const response = await client.post(path, { body, signal }).asResponse();
    const text = await response.text();
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  };
}
