import { z } from "zod";
import { valueAt } from "../../reply/paths.js";
import { type Endpoint, type Frame, withPreset } from "../endpoint.js";
import { httpSpecSchema } from "../http-spec.js";
import { joinedText, mapPassages } from "./map-passages.js";
import { requireEnd } from "./openai.js";

export const fastGptChatSchema = httpSpecSchema.extend({ preset: z.literal("fastgpt") });
export const fastGptSearchSchema = fastGptChatSchema.extend({ dataset: z.string().min(1) });

/** The score that ordered the results, of those that a quote lists. */
const SCORE_TYPES = ["reRank", "rrf", "embedding", "fullText"];

const quotes = mapPassages(({ q, a, score, collectionId, sourceName }) => ({
  text: joinedText(q, a),
  score: Array.isArray(score) ? orderingScore(score) : score,
  documentId: collectionId,
  documentName: sourceName,
}));

export function fastGptSearch(spec: z.output<typeof fastGptSearchSchema>): Endpoint {
  return withPreset(spec, "/api/core/dataset/searchTest", {
    // Its limit counts tokens, so k cannot be passed on.
    body: { datasetId: spec.dataset, text: "{{question}}", limit: 5000, searchMode: "embedding" },
    classify,
    finish: quotes,
  });
}

export function fastGptChat(spec: z.output<typeof fastGptChatSchema>): Endpoint {
  return withPreset(spec, "/api/v1/chat/completions", {
    body: { messages: "{{messages}}", stream: false, detail: true },
    paths: { contexts: "responseData[].quoteList[]" },
    classify,
    prepare: withTextContent,
    prepareFrames: (frames) => requireEnd(frames).flatMap(usefulFrame),
    finish: quotes,
  });
}

function usefulFrame({ kind, data }: Frame): Frame[] {
  if (kind === "flowResponses") return [{ kind, data: { responseData: data } }];
  return ["", "answer", "fastAnswer", "error"].includes(kind) ? [{ kind, data }] : [];
}

/** An app that reasons or calls tools gives a list of typed parts. */
function withTextContent(reply: unknown): unknown {
  const texts = valueAt(reply, "choices[0].message.content[].text.content");
  return Array.isArray(texts) ? Object.assign({}, reply, { answer: texts.join("") }) : reply;
}

function orderingScore(scores: unknown[]): unknown {
  const byType = SCORE_TYPES.flatMap((type) => scores.filter((score) => valueAt(score, "type") === type));
  return valueAt(byType[0] ?? scores[0], "value");
}

/** A wrong key comes with the status 500. */
function classify(reply: unknown): "wrong key" | undefined {
  return /^unAuth/.test(String(valueAt(reply, "statusText"))) ? "wrong key" : undefined;
}
