import { hash } from "node:crypto";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { embed } from "./embed.js";
import { type ChatBody, readPrompt } from "./prompt.js";
import { respond } from "./respond.js";

export interface MockJudgeOptions {
  port?: number;
  /** Milliseconds for each reply. */
  latency?: number;
  /** Requests served at once. The rest wait. */
  capacity?: number;
  /** The share of requests that get a 429, a 500, or half of their reply. */
  faults?: { rateLimit?: number; serverError?: number; cut?: number };
  /** What a 429 asks the client to wait. */
  retryAfterMs?: number;
  seed?: number;
  /** False for long benchmarks, whose requests would fill the memory. */
  record?: boolean;
}

export interface MockRequest {
  /** The structured request's name, or "chat", or "embeddings". */
  kind: string;
  body: ChatBody;
  headers: IncomingHttpHeaders;
  fault?: Fault;
}

export interface MockJudge {
  /** Ends in /v1. */
  url: string;
  requests: MockRequest[];
  close(): Promise<void>;
}

type Fault = keyof NonNullable<MockJudgeOptions["faults"]>;

/** An OpenAI-compatible server on loopback that answers ragtriage's prompts by word overlap. */
export async function startMockJudge(options: MockJudgeOptions = {}): Promise<MockJudge> {
  const { port = 0, latency = 0, capacity = Number.POSITIVE_INFINITY, retryAfterMs = 50, record = true } = options;
  const requests: MockRequest[] = [];
  const slots = new PQueue({ concurrency: capacity });
  const drawFault = faultDrawer(options);

  function answer(path: string, raw: string, headers: IncomingHttpHeaders): [status: number, body: unknown] {
    const isEmbeddings = path.endsWith("/embeddings");
    if (!isEmbeddings && !path.endsWith("/chat/completions")) return [404, failure(`No such path: ${path}`)];
    const body: ChatBody = JSON.parse(raw);
    const fault = drawFault(raw);
    const kind = isEmbeddings ? "embeddings" : (readPrompt(body).name ?? "chat");
    if (record) requests.push({ kind, body, headers, fault });
    if (fault === "rateLimit") return [429, failure("Rate limit reached")];
    if (fault === "serverError") return [500, failure("Server error")];
    return [200, isEmbeddings ? embeddings(body, raw) : completion(body, raw, fault === "cut")];
  }

  const server = createServer(async (request, response) => {
    try {
      const raw = await text(request);
      const [status, body] = await slots.add(async () => {
        const waited = latency > 0 && sleep(latency);
        const reply = answer(request.url?.split("?")[0] ?? "", raw, request.headers);
        await waited;
        return reply;
      });
      if (status === 429) response.setHeader("retry-after-ms", retryAfterMs);
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify(failure(String(error))));
    }
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** A fault depends on the body and on how often it has come, so runs repeat in any order and a retry is a new draw. */
function faultDrawer({ faults = {}, seed = 1 }: MockJudgeOptions): (raw: string) => Fault | undefined {
  const shares = Object.entries(faults).filter(([, share]) => share > 0) as [Fault, number][];
  const timesSeen = new Map<string, number>();
  return (raw) => {
    if (shares.length === 0) return undefined;
    const digest = hash("md5", raw);
    timesSeen.set(digest, (timesSeen.get(digest) ?? 0) + 1);
    let draw = hash("md5", `${seed}/${digest}/${timesSeen.get(digest)}`, "buffer").readUInt32BE() / 2 ** 32;
    return shares.find(([, share]) => {
      draw -= share;
      return draw < 0;
    })?.[0];
  };
}

function completion(body: ChatBody, raw: string, isCut: boolean): unknown {
  const whole = respond(body);
  const content = isCut ? whole.slice(0, whole.length >> 1) : whole;
  // Servers do not always admit to a cut, but only JSON shows one by itself.
  const admitsCut = isCut && (raw.length % 2 === 0 || !whole.startsWith("{"));
  const choice = { index: 0, finish_reason: admitsCut ? "length" : "stop", message: { role: "assistant", content } };
  const usage = { prompt_tokens: roughTokens(raw), completion_tokens: roughTokens(content) };
  return { id: "mock", object: "chat.completion", model: body.model, choices: [choice], usage };
}

function embeddings(body: ChatBody, raw: string): unknown {
  const data = [body.input].flat().map((input, index) => ({ index, embedding: embed(String(input)) }));
  return { object: "list", model: body.model, data, usage: { prompt_tokens: roughTokens(raw) } };
}

function roughTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

function failure(message: string): unknown {
  return { error: { message } };
}
