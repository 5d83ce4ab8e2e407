import http from "node:http";
import https from "node:https";
import { InputError, messageOf } from "../../errors.js";
import { LARGEST_REPLY_MEGABYTES } from "../connection.js";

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

const MOST_REDIRECTS = 3;
/** Idle connections are dropped before a server drops them, which would lose a request sent at that moment. */
const POOL = { keepAlive: true, timeout: 1000 };
const PLAIN = { request: http.request, agent: new http.Agent(POOL), ready: "connect" };
const SECURE = { request: https.request, agent: new https.Agent(POOL), ready: "secureConnect" };

/** Follows a redirect only within the origin, since the headers hold keys and the body holds the user's data. */
export async function sendRequest(request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  let { url } = request;
  for (let redirects = 0; ; redirects++) {
    const reply = await exchange({ ...request, url }, signal);
    const { location } = reply.headers;
    if (reply.status < 300 || reply.status >= 400 || !location) return reply;
    const next = new URL(location, url);
    const keepsRequest = request.method === "GET" || reply.status >= 307;
    if (next.origin !== url.origin || !keepsRequest || redirects === MOST_REDIRECTS) {
      throw new InputError(
        `${url.origin} redirects (${reply.status}) to ${next.origin}${next.pathname}, and the request was not sent there. ` +
          'If that is the right address, set "url" to it.',
      );
    }
    url = Object.assign(next, { username: url.username, password: url.password });
  }
}

// Not fetch, which refuses some ports, gives up after 300 seconds and costs more CPU a call.
function exchange({ url, method, headers, body }: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  const { request, agent, ready } = url.protocol === "https:" ? SECURE : PLAIN;
  return new Promise((resolve, reject) => {
    let reached = false;
    const fail = (error: unknown): void => reject(new NetworkError(describe(error), reached));
    const outgoing = request(url, { method, headers, signal, agent }, (incoming) => {
      reached = true;
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on("error", fail);
      incoming.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size <= LARGEST_REPLY_MEGABYTES * 1e6) return void chunks.push(chunk);
        reject(new Error(`The reply of ${url.origin} is over the limit of ${LARGEST_REPLY_MEGABYTES} MB.`));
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
      else socket.once(ready, onConnect);
    });
    outgoing.on("error", fail).end(body);
  });
}

/** A name with several addresses fails with one error for each, and no message of its own. */
function describe(error: unknown): string {
  return error instanceof AggregateError ? error.errors.map(messageOf).join(", ") : messageOf(error);
}
