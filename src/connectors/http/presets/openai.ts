import { z } from "zod";
import { valueAt } from "../../reply/paths.js";
import { type Endpoint, type Frame, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";

export const openAiSchema = httpSpecSchema.extend({ preset: z.literal("openai"), model: z.string().optional() });

/** A RAG system behind OpenAI's chat interface. */
export function openAiChat(spec: z.output<typeof openAiSchema>): Endpoint {
  return withPreset(spec, "/chat/completions", {
    body: { model: spec.model, messages: "{{messages}}", stream: false },
    prepare(reply) {
      const refusal = valueAt(reply, "choices[0].message.refusal");
      return refusal ? Object.assign({}, reply, { answer: refusal }) : reply;
    },
    prepareFrames: requireEnd,
  });
}

export function requireEnd(frames: Frame[]): Frame[] {
  const ends = ({ kind, data }: Frame): unknown =>
    kind === "done" || kind === "error" || valueAt(data, "error") || valueAt(data, "choices[0].finish_reason");
  if (!frames.some(ends)) throw new Error("the stream stopped before the end of the answer.");
  return frames;
}
