import { z } from "zod";
import { chunkingSchema, corpusSourceSchema } from "../dataset/corpus-options.js";
import { datasetOptionsSchema, datasetSourceSchema } from "../dataset/dataset-options.js";
import { generatorSpecSchema } from "../generation/create-generator.js";
import { systemSpecSchema } from "../generation/create-system.js";
import { judgeSpecSchema } from "../judges/judge-spec.js";
import { promptOverridesSchema } from "../judges/llm/prompt-overrides.js";
import type { CaseStage, Metric } from "../metrics/metric.js";
import { rubricsSchema } from "../metrics/rubrics/rubrics-schema.js";
import { rulesSchema } from "../metrics/rules/rules-schema.js";
import { modelSettingsSchema } from "../models/model-settings.js";
import { embeddingsSpecSchema } from "../models/model-spec.js";
import { rerankerSpecSchema } from "../retrieval/create-reranker.js";
import { retrieverSpecSchema } from "../retrieval/create-retriever.js";

/** Checks a stage or a metric without copying it, since stages are told apart by identity. */
function declared<Declared>(action: "run" | "score"): z.ZodType<Declared, Declared> {
  const shape = z.looseObject({
    name: z.string().min(1),
    needs: z.array(z.union([z.string(), z.looseObject({ name: z.string() })])),
    [action]: z.custom((value) => typeof value === "function"),
  });
  return z.custom<Declared>((value) => shape.safeParse(value).success, `expected { name, needs, ${action} }`);
}

const metricSchema = z.union([z.string().min(1), declared<Metric>("score")], {
  error: "expected a metric's name, or { name, needs, score }",
});

/** What a run is made of. docs/pipelines.md describes each setting. */
export const runSettingsSchema = z.strictObject({
  name: z.string().trim().min(1).optional(),
  dataset: datasetSourceSchema.optional(),
  ...datasetOptionsSchema.shape,
  limit: z.int().positive().optional(),
  corpus: corpusSourceSchema.optional(),
  ...chunkingSchema.shape,
  retriever: retrieverSpecSchema.optional(),
  reranker: rerankerSpecSchema.optional(),
  generator: generatorSpecSchema.optional(),
  system: systemSpecSchema.optional(),
  systemConcurrency: z.int().positive().max(1024).optional(),
  timeoutSeconds: z.number().positive().max(86_400).default(60),
  k: z.int().positive().max(10_000).default(5),
  minScore: z.number().optional(),
  judge: judgeSpecSchema.optional(),
  judgeUrl: z
    .url({ protocol: /^https?$/, error: "expected an address that starts with http:// or https://" })
    .optional(),
  prompts: promptOverridesSchema.optional(),
  embeddings: embeddingsSpecSchema.optional(),
  language: z.enum(["en", "zh"]).optional(),
  ...modelSettingsSchema.shape,
  metrics: z.array(metricSchema).min(1).readonly().default(["default"]),
  rules: rulesSchema.default([]),
  rubrics: rubricsSchema.default([]),
  thresholds: z.record(z.string(), z.number().min(0).max(1)).default({}),
  stages: z.array(declared<CaseStage>("run")).readonly().default([]),
  replay: z
    .union([z.boolean(), z.strictObject({ k: z.int().positive().max(10_000) })], {
      error: "expected true, false or { k }",
    })
    .default(false),
  groupBy: z.array(z.string().min(1)).readonly().default([]),
  versions: z.record(z.string(), z.union([z.string(), z.number()]).transform(String)).default({}),
});

export type RunSettings = z.output<typeof runSettingsSchema> & {
  /** Relative paths start here. */
  baseDir: string;
  /** The folder of all runs and of the cache. */
  out: string;
};

/** A pipeline's own stage replaces a built-in one of the same name. */
export function declaresStage({ stages }: Pick<RunSettings, "stages">, name: string): boolean {
  return stages.some((stage) => stage.name === name);
}
