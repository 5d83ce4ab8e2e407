import { z } from "zod";
import { isRecord } from "../../../files/row.js";
import { valueAt } from "../../reply/paths.js";
import { type Endpoint, type Frame, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";
import { joinedText, mapPassages } from "./map-passages.js";

const LONGEST_QUERY = 250;

export const difyChatSchema = httpSpecSchema.extend({ preset: z.literal("dify") });
export const difySearchSchema = difyChatSchema.extend({ dataset: z.string().min(1) });

/** Sends no `retrieval_model`, which would replace all of the knowledge base's own settings and not only its k. */
export function difySearch(spec: z.output<typeof difySearchSchema>): Endpoint {
  return withPreset(spec, `/v1/datasets/${spec.dataset}/retrieve`, {
    body: { query: "{{question}}" },
    paths: { contexts: "records" },
    checkQuery({ question }) {
      const { length } = Array.from(question);
      if (length > LONGEST_QUERY)
        throw new Error(`Dify searches for ${LONGEST_QUERY} characters at most, and this question has ${length}.`);
    },
    classify,
    finish: mapPassages(({ segment, score }) => ({
      id: valueAt(segment, "id"),
      text: joinedText(valueAt(segment, "content"), valueAt(segment, "answer")),
      score,
      documentId: valueAt(segment, "document_id"),
      documentName: valueAt(segment, "document.name"),
    })),
  });
}

/** Always streams, since agent apps refuse anything else. */
export function difyChat(spec: z.output<typeof difyChatSchema>): Endpoint {
  const passages = mapPassages((item) => ({ id: item.segment_id }));
  return withPreset(spec, "/v1/chat-messages", {
    // Dify takes no earlier turns, so they go into the query.
    body: { query: "{{transcript}}", inputs: {}, user: "ragtriage", response_mode: "streaming" },
    paths: { answer: "answer", contexts: "metadata.retriever_resources" },
    stream: "delta",
    classify,
    prepareFrames: answerFrames,
    // An app with citations switched off sends an empty list, which says nothing about what it retrieved.
    finish: (parts) => (valueAt(parts.contexts, "[0]") ? passages(parts) : { answer: parts.answer }),
  });
}

function answerFrames(frames: Frame[]): Frame[] {
  const has = (name: string): boolean => frames.some(({ kind }) => kind === name);
  const failed = frames.find(
    ({ kind, data }) => kind === "workflow_finished" && valueAt(data, "data.status") === "failed",
  );
  if (failed && isRecord(failed.data)) return [{ kind: "error", data: failed.data.data }];
  if (!has("message_end") && !has("error")) throw new Error("the stream stopped before message_end.");
  // After agent_message pieces, a message holds the whole answer, as message_replace does.
  const whole = frames.findLastIndex(
    ({ kind }) => kind === "message_replace" || (kind === "message" && has("agent_message")),
  );
  return frames.filter(({ kind }, index) =>
    ["message", "agent_message", "message_replace"].includes(kind)
      ? index >= whole
      : ["message_end", "error"].includes(kind),
  );
}

/** The knowledge base's rate limit comes as a 403. */
function classify(reply: unknown): "busy" | undefined {
  return /rate limit/i.test(String(valueAt(reply, "message"))) ? "busy" : undefined;
}
