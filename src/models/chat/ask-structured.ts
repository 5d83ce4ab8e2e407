import type { Call } from "../call.js";
import type { ChatMessage, StructuredReply, StructuredRequest } from "../clients.js";
import { type Completion, reachedLimit } from "../connection/transport.js";
import { excerpt } from "../sending/request-error.js";
import { ATTEMPTS } from "../sending/sender.js";
import type { ChatRequest, Completer } from "./completer.js";
import { wireSchema } from "./json-schema.js";
import { CUT, parseReply } from "./parse-reply.js";

/** The message keeps the start of the last reply. */
export class InvalidReplyError extends Error {
  override readonly name = "InvalidReplyError";

  constructor(model: string, problem: string, reply: string) {
    super(`${model} gave no valid reply: ${excerpt(problem)}. It said: ${excerpt(reply) || "nothing"}`);
  }
}

/** `json` reads back as `value`. */
export type Answered<Reply> = StructuredReply<Reply> & { json: unknown };

/** One cut may be chance. A reply that stops at the limit twice, or without a reason four times, is too long. */
const TOO_LONG_AFTER = 4;

export function chatRequest({ messages, replyTokens, ...format }: StructuredRequest<unknown>): ChatRequest {
  return { messages, replyTokens, format };
}

/** Asks until the reply is whole and valid, and tells the model each time what was wrong. */
export async function askStructured<Reply>(
  model: { name: string; completer: Completer },
  request: StructuredRequest<Reply>,
  call: Call,
): Promise<Answered<Reply>> {
  const attempts = { left: ATTEMPTS };
  let { messages } = request;
  let cuts = 0;
  for (;;) {
    const completion = await model.completer.complete(chatRequest({ ...request, messages }), call, attempts);
    const { content, refusal, tokens } = completion;
    if (refusal) throw new InvalidReplyError(model.name, "it declined", refusal);
    const reading = reachedLimit(completion) ? CUT : parseReply(content, request);
    if ("value" in reading) return { ...reading, tokens };

    if (reading === CUT) cuts += reachedLimit(completion) ? 2 : 1;
    const merged = cuts >= TOO_LONG_AFTER && request.split?.("reply");
    if (merged) return fromParts(await merged);
    // Replies that run to the limit are the dearest, so fewer of them are tried.
    attempts.left -= reachedLimit(completion) ? 2 : 1;
    if (attempts.left <= 0) throw new InvalidReplyError(model.name, lastProblem(completion, reading.problem), content);
    if (reading !== CUT) messages = withFeedback(request, reading.problem, ATTEMPTS - attempts.left);
  }
}

export function fromParts<Reply>(value: Reply): Answered<Reply> {
  return { value, json: value };
}

function lastProblem(completion: Completion, problem: string): string {
  return reachedLimit(completion) ? "it stops at the limit on its length, so raise the model's maxTokens" : problem;
}

/**
 * At temperature 0 the same prompt would bring the same mistake. The schema is shown because some servers accept one
 * and ignore it.
 */
function withFeedback({ messages, schema }: StructuredRequest<unknown>, problem: string, tries: number): ChatMessage[] {
  const note =
    `Reply ${tries} could not be used: ${problem.slice(0, 500).replaceAll("<", "&lt;")}. ` +
    `Reply again in full, with only JSON that fits this schema: ${wireSchema(schema).text}`;
  const last = messages.at(-1);
  if (last?.role !== "user") return [...messages, { role: "user", content: note }];
  return [...messages.slice(0, -1), { role: "user", content: `${last.content}\n\n${note}` }];
}
