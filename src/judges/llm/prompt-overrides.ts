import { z } from "zod";

const instructions = z.string().trim().min(1).optional();

/** Each replaces the instructions for one question. The format of the reply and the case's text still follow it. */
export const promptOverridesSchema = z.strictObject({
  contexts: instructions,
  answer: instructions,
  reference: instructions,
});

export type PromptOverrides = z.output<typeof promptOverridesSchema>;
