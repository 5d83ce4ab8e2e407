import { OpenAIClient } from "@langchain/openai";
import { HttpError } from "../connection/transport.js";
import { leanFetch } from "./lean-fetch.js";
import type { Endpoint } from "./resolve-endpoint.js";

export type Post = (path: string, body: Record<string, unknown>, signal: AbortSignal) => Promise<unknown>;

type Built = Awaited<ReturnType<OpenAIClient["buildRequest"]>>;

const LONGEST_TIMER = 2 ** 31 - 1;

/**
 * The client beneath LangChain's ChatOpenAI. The layers above it drop refusals and providers' error messages,
 * retry by rules of their own, and send every prompt to LangSmith if a variable says so.
 */
class Client extends OpenAIClient {
  /** Without its headers, which are costly to build and are replaced anyway. */
  override async buildRequest({ path, body, signal }: Parameters<OpenAIClient["buildRequest"]>[0]): Promise<Built> {
    const req = { method: "POST", body: JSON.stringify(body), signal } as Built["req"];
    return { req, url: this.buildURL(path, undefined), timeout: this.timeout };
  }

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
