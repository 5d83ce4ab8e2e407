import { messageOf } from "../../errors.js";
import { retryAfter } from "../../http/retry-after.js";
import { redactSecrets } from "../../text/redact.js";
import { HttpError } from "../connection/transport.js";

export type FailureKind =
  | "throttled"
  | "timeout"
  | "unreachable"
  | "server"
  | "too_long"
  | "filtered"
  | "rejected"
  | "wrong_key"
  | "wrong_target"
  | "no_credit";

/** One request's failure, sorted by what can be done about it. */
export class RequestError extends Error {
  override readonly name = "RequestError";

  constructor(
    readonly kind: FailureKind,
    message: string,
    /** The wait that the server asked for, and the parameter that it blamed. */
    readonly details: { waitMs?: number; parameter?: string } = {},
  ) {
    super(excerpt(message));
  }
}

export function isTooLong(error: unknown): error is RequestError {
  return error instanceof RequestError && error.kind === "too_long";
}

/** Short enough for a message, and free of secrets and terminal codes. Masked first, so that no key is cut in two. */
export function excerpt(text: string): string {
  const line = redactSecrets(text).replace(/[\s\p{Cc}]+/gu, " ");
  return line.length > 600 ? `${line.slice(0, 600)}…` : line;
}

const NO_CREDIT =
  /arrearage|insufficient.(?:balance|credit|user.quota)|credit balance|exceeded_current_quota|billing_hard_limit|FreeTierOnly|余额不足/i;
const TOO_LONG =
  /context.(?:length|size|window)|(?:prompt|input|request|message)s? (?:is |are )?too (?:long|large)|input (?:length|token count)|maximum (?:prompt|model) length|token limit|batch size/i;
const FILTERED = /content.(?:filter|policy|management)|data.?inspection|content exists risk|moderation|flagged/i;
const WRONG_KEY = /(?:invalid|incorrect).(?:x.)?api.?key|api.?key.(?:is )?(?:not valid|invalid)/i;
const NO_MODEL = /model_not_found|model not (?:exist|found)|(?:unknown|invalid) model|not a valid model|模型不存在/i;
export const ABOUT_JSON = /response.?format|json.?(?:schema|object|mode)|structured.output|grammar/i;

/** Reads the error of any transport: ours, or that of a provider's library under LangChain. */
export function classifyFailure(error: unknown, quotaIsThrottling: boolean): RequestError {
  if (error instanceof RequestError) return error;
  const fields = Object(error);
  const status = [fields.status, fields.statusCode, fields.status_code, fields.$metadata?.httpStatusCode].find(
    Number.isInteger,
  );
  if (status === undefined) return new RequestError("unreachable", causes(error));

  const body = error instanceof HttpError ? [error.body].flat()[0] : fields;
  const { code, type, param } = Object(Object(body).error ?? body);
  const waitMs = retryAfter(fields.headers);
  const text = `${code} ${type} ${messageOf(error)}`;
  const isSpent = NO_CREDIT.test(text) || (/insufficient_quota/.test(text) && !quotaIsThrottling);
  const kind = isSpent ? "no_credit" : kindOf(status, text, waitMs !== undefined);
  return new RequestError(kind, messageOf(error), { waitMs, parameter: typeof param === "string" ? param : undefined });
}

function kindOf(status: number, text: string, asksToWait: boolean): FailureKind {
  if (status === 402) return asksToWait ? "throttled" : "no_credit";
  if (status === 429) return /request too large/i.test(text) ? "too_long" : "throttled";
  if (status === 401 || WRONG_KEY.test(text)) return "wrong_key";
  if (status === 413 || TOO_LONG.test(text)) return "too_long";
  if (FILTERED.test(text)) return "filtered";
  if (ABOUT_JSON.test(text)) return "rejected";
  if (status === 403) return "wrong_key";
  if (NO_MODEL.test(text) || [404, 405, 410].includes(status) || (status >= 300 && status < 400)) return "wrong_target";
  return status >= 400 && status < 500 && ![408, 409, 425, 499].includes(status) ? "rejected" : "server";
}

/** "Connection error" says little; what it wraps names the address and the reason. */
function causes(error: unknown): string {
  let deepest = error;
  for (let depth = 0; depth < 4 && Object(deepest).cause; depth++) deepest = Object(deepest).cause;
  return messageOf(deepest) || String(Object(deepest).code ?? messageOf(error));
}
