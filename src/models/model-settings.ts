import { z } from "zod";

const perMillionTokens = z.number().nonnegative();

const priceSchema = z.strictObject({
  input: perMillionTokens,
  output: perMillionTokens.optional(),
  /** For prompt tokens that the provider served from its own cache. */
  cachedInput: perMillionTokens.optional(),
});

export const modelSettingsSchema = z.strictObject({
  /** Requests in flight to each model. */
  concurrency: z.number().int().positive().max(1024).default(8),
  cache: z.boolean().default(true),
  /** For a million tokens, by model name, with or without its provider. */
  prices: z.record(z.string(), priceSchema).default({}),
  currency: z.string().trim().min(1).default("USD"),
  /** The run stops, ready to resume, once it has cost this much. */
  maxCost: z.number().positive().optional(),
});

export type Price = z.output<typeof priceSchema>;
export type ModelSettings = z.output<typeof modelSettingsSchema>;
