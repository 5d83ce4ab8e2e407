import { z } from "zod";
import { gateSchema } from "../analysis/gate/gate-settings.js";
import { webhookSchema } from "../report/notify/webhook.js";
import { type RunSettings, runSettingsSchema } from "../run/settings.js";
import { type NightChecks, scheduleSchema } from "./schedule/settings.js";

export const pipelineSchema = z.strictObject({
  ...runSettingsSchema.shape,
  minPassRate: z.number().min(0).max(1).optional(),
  gate: gateSchema.prefault({}),
  baseline: z.string().min(1).optional(),
  anchor: z.string().min(1).optional(),
  schedule: scheduleSchema.prefault({}),
  notify: z.array(webhookSchema).default([]),
});

/** A pipeline as a user writes it. docs/pipelines.md describes each setting. */
export type Pipeline = z.input<typeof pipelineSchema>;

export type PipelineSettings = z.output<typeof pipelineSchema> & RunSettings & { night?: NightChecks };

/** Gives a pipeline its types. It is checked when it is run. */
export function definePipeline(pipeline: Pipeline): Pipeline {
  return pipeline;
}
