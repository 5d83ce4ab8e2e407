import { z } from "zod";
import type { Role } from "../connection.js";
import type { Endpoint } from "./endpoint.js";
import { httpSpecSchema } from "./http-spec.js";
import { difyChat, difyChatSchema, difySearch, difySearchSchema } from "./presets/dify.js";
import { elasticsearchSchema, elasticsearchSearch } from "./presets/elasticsearch.js";
import { fastGptChat, fastGptChatSchema, fastGptSearch, fastGptSearchSchema } from "./presets/fastgpt.js";
import { openAiChat, openAiSchema } from "./presets/openai.js";
import { qdrantSchema, qdrantSearch } from "./presets/qdrant.js";
import { ragflowChat, ragflowChatSchema, ragflowSearch, ragflowSearchSchema } from "./presets/ragflow.js";

export const plainHttpSchema = httpSpecSchema.extend({
  preset: z.undefined().optional(),
  method: z.enum(["GET", "POST", "PUT"]).optional(),
});

export const searchHttpSchema = z.discriminatedUnion(
  "preset",
  [plainHttpSchema, difySearchSchema, ragflowSearchSchema, fastGptSearchSchema, elasticsearchSchema, qdrantSchema],
  { error: 'the presets for a retriever are "dify", "ragflow", "fastgpt", "elasticsearch" and "qdrant"' },
);

export const chatHttpSchema = z.discriminatedUnion(
  "preset",
  [plainHttpSchema, openAiSchema, difyChatSchema, ragflowChatSchema, fastGptChatSchema],
  { error: 'the presets for a system are "openai", "dify", "ragflow" and "fastgpt"' },
);

export type AnyHttpSpec = string | z.output<typeof searchHttpSchema | typeof chatHttpSchema>;

// Under both of the usual names, since a server that ignores an unknown "k" would quietly use its own.
const QUESTION = { question: "{{question}}", query: "{{question}}", history: "{{history}}" };
const SEARCH = { ...QUESTION, k: "{{k}}", top_k: "{{k}}" };

export const DEFAULT_BODIES: Record<Role, Record<string, string>> = {
  retriever: SEARCH,
  system: SEARCH,
  generator: { ...QUESTION, contexts: "{{contexts}}" },
  reranker: { query: "{{question}}", documents: "{{texts}}" },
};

export function endpointFor(spec: AnyHttpSpec, role: Role): Endpoint {
  if (typeof spec === "string") return endpointFor({ url: spec }, role);
  switch (spec.preset) {
    case undefined:
      return spec.body || spec.url.includes("{{") || spec.method === "GET"
        ? spec
        : { ...spec, body: DEFAULT_BODIES[role] };
    case "openai":
      return openAiChat(spec);
    case "dify":
      return "dataset" in spec ? difySearch(spec) : difyChat(spec);
    case "ragflow":
      return "dataset" in spec ? ragflowSearch(spec) : ragflowChat(spec);
    case "fastgpt":
      return "dataset" in spec ? fastGptSearch(spec) : fastGptChat(spec);
    case "elasticsearch":
      return elasticsearchSearch(spec);
    case "qdrant":
      return qdrantSearch(spec);
  }
}
