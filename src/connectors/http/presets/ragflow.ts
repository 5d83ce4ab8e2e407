import { z } from "zod";
import type { ReplyParts } from "../../reply/extract-reply.js";
import { ReportedFailure } from "../../reply/failure-in.js";
import { valueAt } from "../../reply/paths.js";
import { type Endpoint, type Frame, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";
import { mapPassages } from "./map-passages.js";

const id = z.string().min(1);
const ragflowSchema = httpSpecSchema.extend({ preset: z.literal("ragflow") });

export const ragflowSearchSchema = ragflowSchema.extend({ dataset: z.union([id, z.array(id).min(1)]) });
/** Without a chat assistant's id, RAGFlow would answer from the bare model. */
export const ragflowChatSchema = ragflowSchema.extend({ chat: id });

export function ragflowSearch(spec: z.output<typeof ragflowSearchSchema>): Endpoint {
  return withPreset(spec, "/api/v1/retrieval", {
    // Its top_k is the pool of candidates.
    body: { question: "{{question}}", dataset_ids: [spec.dataset].flat(), page_size: "{{k}}" },
    paths: { contexts: "data.chunks", error: "code" },
    classify,
    finish: mapPassages((chunk) => ({ documentName: chunk.document_keyword })),
  });
}

export function ragflowChat(spec: z.output<typeof ragflowChatSchema>): Endpoint {
  return withPreset(spec, "/api/v1/chat/completions", {
    body: { chat_id: spec.chat, messages: "{{messages}}", pass_all_history_messages: true, stream: false },
    paths: { answer: "data.answer", contexts: "data.reference.chunks", error: "code" },
    classify,
    prepareFrames: withoutReasoning,
    finish: withoutMarks,
  });
}

function withoutReasoning(frames: Frame[]): Frame[] {
  const marked = (path: string): number => frames.findIndex(({ data }) => valueAt(data, path) === true);
  const failed = frames.some(({ data }) => valueAt(data, "code"));
  if (marked("data") < 0 && !failed) throw new Error("the stream stopped before the end of the answer.");
  let thinking = false;
  return frames.filter(({ data }) => {
    thinking = valueAt(data, "data.start_to_think") === true || (thinking && !valueAt(data, "data.end_to_think"));
    return !thinking || valueAt(data, "code");
  });
}

function withoutMarks(parts: ReplyParts): ReplyParts {
  if (typeof parts.answer !== "string") return parts;
  // A model that fails halfway leaves its error after what it had written.
  if (parts.answer.includes("**ERROR**"))
    throw new ReportedFailure(parts.answer.slice(parts.answer.indexOf("**ERROR**")));
  return { ...parts, answer: parts.answer.replace(/ ?\[ID: ?\d+\]/g, "") };
}

function classify(reply: unknown): "wrong key" | undefined {
  const isAboutKey = /API.key|authori[sz]ation/i.test(String(valueAt(reply, "message")));
  return valueAt(reply, "code") === 109 && isAboutKey ? "wrong key" : undefined;
}
