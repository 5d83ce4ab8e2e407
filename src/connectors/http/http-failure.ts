import { InputError } from "../../errors.js";
import { isRecord } from "../../files/row.js";
import type { HttpReply, NetworkError } from "../../http/exchange.js";
import { retryAfter } from "../../http/retry-after.js";
import { UnavailableError } from "../connection.js";
import { failureText } from "../reply/failure-in.js";
import type { Endpoint } from "./endpoint.js";

interface Caller {
  name: string;
  endpoint: Endpoint;
  /** A search changes nothing. An answer costs money and may run tools, so it is asked again only if it never began. */
  canRepeat: boolean;
}

/** Wrong settings give this to every question, but a firewall or a length limit gives it to a few. */
export class RejectedError extends Error {
  override readonly name: string = "RejectedError";
}

const KEY_ADVICE = 'Check the key, in "apiKeyEnv" or "headers".';
const REJECTIONS = new Map([
  [403, KEY_ADVICE],
  [404, 'Check "url", and any id or name in the settings.'],
  [415, "Requests are sent as JSON."],
  [422, 'Set "body" to the fields that it expects, such as { query: "{{question}}", top_k: "{{k}}" }.'],
]);

export function networkFailure({ message, reached }: NetworkError, { name, canRepeat }: Caller): Error {
  if (reached)
    return new UnavailableError(`The connection to ${name} broke: ${message}`, canRepeat ? "passing" : "lost");
  const advice = 'Check that the server is running, and its "url".';
  return new UnavailableError(`Cannot connect to ${name}: ${message}. ${advice}`, "absent");
}

/** The error for a reply with a failing status, or with a failure inside a 200. */
export function replyFailure(
  { status, headers }: HttpReply,
  body: unknown,
  { name, endpoint, canRepeat }: Caller,
): Error {
  const failedInside = status < 300;
  const message = `${name} ${failedInside ? "reported a failure" : `answered ${status}`}: ${failureText(body)}.`;
  const code = failedInside && isRecord(body) ? Number(isRecord(body.error) ? body.error.code : body.code) : status;
  const meaning = endpoint.classify?.(body);
  if (meaning === "busy" || code === 429 || code === 503) {
    return new UnavailableError(message, code === 503 ? "passing" : "throttled", retryAfter(headers));
  }
  if (meaning === "wrong key" || code === 401) return new InputError(`${message} ${KEY_ADVICE}`);
  if (status === 405) return new InputError(`${message} Check "url" and "method".`);
  if ([408, 502, 504].includes(status)) return new UnavailableError(message, canRepeat ? "passing" : "lost");
  if (status === 500 && canRepeat) return new UnavailableError(message, "crashed");
  const advice = REJECTIONS.get(code);
  return advice ? new RejectedError(`${message} ${advice}`) : new Error(message);
}
