import { InputError } from "../../errors.js";
import { type HttpReply, NetworkError } from "../../http/exchange.js";
import { redactSecrets } from "../../text/redact.js";
import { type Connection, givesAnswers, type Role } from "../connection.js";
import { openEmbeddings } from "../open-embeddings.js";
import { asReturned, partsOf } from "../reply/extract-reply.js";
import { ReportedFailure } from "../reply/failure-in.js";
import { readingReplyOf } from "../reply/reading-reply-of.js";
import type { SystemEnv } from "../system-env.js";
import { checkHistoryIsSent, checkTemplate, type TemplateValues } from "../template.js";
import type { Endpoint } from "./endpoint.js";
import { networkFailure, RejectedError, replyFailure } from "./http-failure.js";
import { joinFrames } from "./join-frames.js";
import { parseBody } from "./parse-body.js";
import { requestBuilder } from "./request-builder.js";
import { sendRequest } from "./send-request.js";

/** When this many of the first requests are all rejected, the settings are wrong. */
const TRIAL_REQUESTS = 3;

export async function httpConnection(endpoint: Endpoint, role: Role, env: SystemEnv): Promise<Connection> {
  const used = checkTemplate([endpoint.url, endpoint.body], role);
  if (used.has("vector") !== (endpoint.embeddings !== undefined)) {
    throw new InputError(`${role}: "embeddings" and "{{vector}}" go together: the one makes the other.`);
  }
  const embeddings = endpoint.embeddings === undefined ? undefined : await openEmbeddings(endpoint.embeddings, env);
  const buildRequest = requestBuilder(endpoint);
  const name = `the ${role} at ${redactSecrets(endpoint.url.replace(/\?.*/s, ""))}`;
  const caller = { name, endpoint, canRepeat: !givesAnswers(role) };
  let sent = 0;
  let trialsRejected = 0;

  async function request(values: TemplateValues, signal: AbortSignal): Promise<unknown> {
    const reply = await sendRequest(buildRequest(values), signal).catch((error) => {
      throw error instanceof NetworkError ? networkFailure(error, caller) : error;
    });
    if (reply.status >= 300) throw replyFailure(reply, errorBody(reply), caller);
    try {
      return readingReplyOf(name, () => readReply(reply, endpoint, role));
    } catch (error) {
      const cause = error instanceof Error ? error.cause : undefined;
      throw cause instanceof ReportedFailure ? replyFailure(reply, cause.reply, caller) : error;
    }
  }

  return {
    name,
    obeysK: used.has("k"),
    concurrency: endpoint.concurrency,
    async send(query, call) {
      checkHistoryIsSent(used, query, role);
      endpoint.checkQuery?.(query);
      const vector = embeddings && Array.from(await embeddings.embedQuery(query.question, call));
      const isTrial = sent++ < TRIAL_REQUESTS;
      try {
        return await request({ ...query, vector }, call.signal);
      } catch (error) {
        const allRejected = isTrial && error instanceof RejectedError && ++trialsRejected === TRIAL_REQUESTS;
        throw allRejected ? new InputError(error.message) : error;
      }
    },
  };
}

function readReply(reply: HttpReply, endpoint: Endpoint, role: Role): unknown {
  const { paths = {}, prepare, prepareFrames, finish } = endpoint;
  const body = parseBody(reply);
  const parts =
    "frames" in body
      ? joinFrames(prepareFrames?.(body.frames) ?? body.frames, role, endpoint)
      : partsOf(prepare?.(body.value) ?? body.value, role, paths);
  return asReturned(finish?.(parts) ?? parts, "frames" in body ? body.frames : body.value, role, paths);
}

function errorBody(reply: HttpReply): unknown {
  try {
    const body = parseBody(reply);
    return "value" in body ? body.value : body.frames.at(-1)?.data;
  } catch {
    return reply.bytes
      .toString("utf8", 0, 10_000)
      .replace(/<[^<>]*>|\s+/g, " ")
      .trim();
  }
}
