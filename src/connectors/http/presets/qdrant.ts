import { z } from "zod";
import { type Endpoint, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";

export const qdrantSchema = httpSpecSchema
  .extend({ preset: z.literal("qdrant"), collection: z.string().min(1) })
  .refine((spec) => spec.embeddings !== undefined || spec.body?.query !== undefined, {
    path: ["embeddings"],
    error: "needed, since Qdrant searches by vector: name the model that embedded the collection",
  });

export function qdrantSearch(spec: z.output<typeof qdrantSchema>): Endpoint {
  return withPreset(spec, `/collections/${spec.collection}/points/query`, {
    body: { query: "{{vector}}", limit: "{{k}}", with_payload: true },
    paths: { contexts: "result.points" },
    keyHeader: ["api-key", ""],
  });
}
