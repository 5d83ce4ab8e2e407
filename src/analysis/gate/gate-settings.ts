import { z } from "zod";

const share = z.number().min(0).max(1);
const effect = z.enum(["block", "review"]);

const limitSchema = z
  .strictObject({
    /** A metric, or "passRate", or "scoredShare". */
    metric: z.string(),
    /** One category, or "*" for each of them. Without it, all cases together. */
    category: z.string().optional(),
    min: share.optional(),
    max: share.optional(),
    effect: effect.default("block"),
  })
  .refine(({ min, max }) => (min === undefined) !== (max === undefined), "give either min or max");

export const gateSchema = z.strictObject({
  limits: z.array(limitSchema).default([]),
  /** Rules or metrics that must hold on every case. */
  smoke: z.array(z.string()).default([]),
  /** What a significant drop in the pass rate does. */
  regression: effect.default("block"),
  /** What a significant worsening of one metric does. */
  metricRegression: effect.default("review"),
});

export type GateSettings = z.output<typeof gateSchema>;
export type Limit = z.output<typeof limitSchema>;
