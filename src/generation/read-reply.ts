import { z } from "zod";
import { describeValue } from "../connectors/reply/describe-value.js";
import { readPassages } from "../connectors/reply/read-passages.js";
import type { SystemReply } from "./generator.js";

const replySchema = z.object({
  answer: z.string(),
  contexts: z.unknown().optional(),
  grounding: z.union([z.string().transform((text) => [text]), z.array(z.string())]).nullish(),
  confidence: z.number().nullish(),
});

/** Validates what `source` gave as its answer. Only the empty string is an empty answer. */
export function readReply(value: unknown, source: string): SystemReply {
  if (typeof value === "string") return { answer: value };
  const parsed = replySchema.safeParse(value);
  if (!parsed.success) {
    const field = parsed.error.issues[0]?.path[0];
    const expected = field === undefined ? "a string or { answer, contexts }" : `a valid "${String(field)}"`;
    throw new Error(`Expected ${expected} from ${source}, but got ${describeValue(value)}`);
  }
  const { answer, contexts, grounding, confidence } = parsed.data;
  return {
    answer,
    ...(contexts != null && { contexts: readPassages(contexts, source) }),
    ...(grounding != null && { grounding }),
    ...(confidence != null && { confidence }),
  };
}
