import { isRecord } from "../files/row.js";
import type { Passage } from "./passage.js";

type Fields = Record<string, unknown>;

const TEXT = ["text", "pageContent", "page_content", "content", "passage", "chunk", "chunk_text", "body", "snippet"];
const ID = ["id", "chunkId", "chunk_id", "passageId", "passage_id", "_id", "node_id"];
const SCORE = ["score", "relevanceScore", "relevance_score", "similarity", "_score"];
const DOCUMENT_ID = ["documentId", "document_id", "docId", "doc_id", "docid"];
const DOCUMENT_NAME = [
  "documentName",
  "document_name",
  "doc_name",
  "source",
  "fileName",
  "file_name",
  "filename",
  "title",
];

/** A string, or an object under the usual names (a LangChain document included), as a Passage. */
export function toPassage(value: unknown): Passage {
  if (typeof value === "string") return { text: value };
  if (!isRecord(value))
    throw new Error(`a passage is text or an object with "text", and this is ${JSON.stringify(value)}`);
  const metadata = isRecord(value.metadata) ? value.metadata : undefined;
  const text = first(value, TEXT);
  // A vector store puts its own row key in a LangChain document's id; the id that labels use is in the metadata.
  const id = "pageContent" in value || "page_content" in value ? name(ID, metadata, value) : name(ID, value, metadata);
  const documentId = name(DOCUMENT_ID, value, metadata);
  const documentName = name(DOCUMENT_NAME, value, metadata);
  const score = first(value, SCORE) ?? (metadata && first(metadata, SCORE));
  if (text === undefined ? (id ?? documentId) === undefined : typeof text !== "string") {
    throw new Error(`a passage needs "text" as a string, and this one has the fields ${Object.keys(value).join(", ")}`);
  }

  const passage: Passage = id === undefined ? { text: String(text ?? "") } : { id, text: String(text ?? "") };
  if (score !== undefined && score !== "") {
    passage.score = Number(score);
    if (!Number.isFinite(passage.score)) throw new Error(`a passage's score must be a number, and is ${String(score)}`);
  }
  if (documentId !== undefined) passage.documentId = documentId;
  if (documentName !== undefined) passage.documentName = documentName;
  return passage;
}

function first(fields: Fields, keys: readonly string[]): unknown {
  for (const key of keys) if (fields[key] !== undefined && fields[key] !== null) return fields[key];
  return undefined;
}

function name(keys: readonly string[], preferred: Fields | undefined, other: Fields | undefined): string | undefined {
  const value = (preferred && first(preferred, keys)) ?? (other && first(other, keys));
  return value === undefined || value === "" || typeof value === "object" ? undefined : String(value);
}
