import type { z } from "zod";
import { chatModelSpecSchema } from "../models/model-spec.js";

/** "builtin", or any chat model. */
export const judgeSpecSchema = chatModelSpecSchema;

export type JudgeSpec = z.output<typeof judgeSpecSchema>;
