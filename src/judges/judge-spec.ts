import type { z } from "zod";
import { type ChatModelSpec, chatModelSpecSchema } from "../models/model-spec.js";

/** "builtin", or any chat model. */
export const judgeSpecSchema = chatModelSpecSchema;

export type JudgeSpec = z.output<typeof judgeSpecSchema>;

/** The chat models that a judge asks, strongest first. */
export function chatModelsOf(spec: JudgeSpec): ChatModelSpec[] {
  return typeof spec === "string" && /^(?:builtin$|local(?::|$))/.test(spec) ? [] : [spec];
}
