import { z } from "zod";
import { type RunSettings, runSettingsSchema } from "../run/settings.js";

export const pipelineSchema = z.strictObject({
  ...runSettingsSchema.shape,
  minPassRate: z.number().min(0).max(1).optional(),
});

/** A pipeline as a user writes it. docs/pipelines.md describes each setting. */
export type Pipeline = z.input<typeof pipelineSchema>;

export type PipelineSettings = z.output<typeof pipelineSchema> & RunSettings;

/** Gives a pipeline its types. It is checked when it is run. */
export function definePipeline(pipeline: Pipeline): Pipeline {
  return pipeline;
}
