import http from "node:http";
import https from "node:https";
import { InputError } from "../../errors.js";
import { exchange, type HttpReply, type HttpRequest } from "../../http/exchange.js";
import { LARGEST_REPLY_MEGABYTES } from "../connection.js";

const MOST_REDIRECTS = 3;
/** Idle connections are dropped before a server drops them, which would lose a request sent at that moment. */
const POOL = { keepAlive: true, timeout: 1000 };
const AGENTS = { plain: new http.Agent(POOL), secure: new https.Agent(POOL) };

/** Follows a redirect only within the origin, since the headers hold keys and the body holds the user's data. */
export async function sendRequest(request: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  let { url } = request;
  for (let redirects = 0; ; redirects++) {
    const reply = await exchange(
      { ...request, url },
      { signal, largestMegabytes: LARGEST_REPLY_MEGABYTES, agents: AGENTS },
    );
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
