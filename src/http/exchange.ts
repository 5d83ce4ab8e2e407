import http from "node:http";
import https from "node:https";
import { messageOf } from "../errors.js";

export interface HttpRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpReply {
  status: number;
  headers: http.IncomingHttpHeaders;
  bytes: Buffer;
}

interface ExchangeOptions {
  signal?: AbortSignal | null;
  largestMegabytes: number;
  /** Without them, Node's own pools of connections. */
  agents?: { plain: http.Agent; secure: https.Agent };
}

/** What OpenSSL says when its greeting is answered in plain text. */
const NOT_TLS = /wrong version number|packet length too long/;

/** The connection failed. `reached` is false when the server cannot have seen the request. */
export class NetworkError extends Error {
  override readonly name: string = "NetworkError";

  constructor(
    message: string,
    readonly reached: boolean,
  ) {
    super(message);
  }
}

/**
 * One request and its whole reply. It follows no redirect. Node's fetch would double the processor time of a run,
 * refuse some ports, and give up on any reply that takes five minutes, as a local model's can.
 */
export function exchange(
  { url, method, headers, body }: HttpRequest,
  { signal, largestMegabytes, agents }: ExchangeOptions,
): Promise<HttpReply> {
  const isSecure = url.protocol === "https:";
  const agent = isSecure ? agents?.secure : agents?.plain;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let reached = false;
    const fail = (error: unknown): void => reject(new NetworkError(describe(error), reached));
    const outgoing = (isSecure ? https : http).request(url, { method, headers, agent }, (incoming) => {
      reached = true;
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on("error", fail);
      incoming.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= largestMegabytes * 1e6) return void chunks.push(chunk);
        reject(new Error(`The reply of ${url.origin} is over the limit of ${largestMegabytes} MB.`));
        outgoing.destroy();
      });
      incoming.on("end", () =>
        resolve({ status: incoming.statusCode ?? 0, headers: incoming.headers, bytes: Buffer.concat(chunks) }),
      );
    });
    outgoing.on("socket", (socket) => {
      const onConnect = (): void => {
        reached = true;
      };
      if (outgoing.reusedSocket) onConnect();
      else socket.once(isSecure ? "secureConnect" : "connect", onConnect);
    });
    // Cheaper than the request's own signal option. The listener stays, so the signal should be this call's alone.
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      outgoing.destroy();
    });
    outgoing.on("error", fail).end(body);
  });
}

function describe(error: unknown): string {
  // A name with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return error.errors.map(messageOf).join(", ");
  const message = messageOf(error);
  return NOT_TLS.test(message) ? "the server does not speak HTTPS, so try http:// in its address" : message;
}
