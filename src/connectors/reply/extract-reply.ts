import { isRecord } from "../../files/row.js";
import { givesAnswers, type Role } from "../connection.js";
import { describeValue } from "./describe-value.js";
import { hasUnusualCode, ReportedFailure, throwIfFailed } from "./failure-in.js";
import { findAnswer, findPassages } from "./find-in-reply.js";
import { PathError, type Paths, valueAt } from "./paths.js";
import { unwrapPassage } from "./read-passages.js";

/** What a reply, or one event of a stream, holds. */
export interface ReplyParts {
  answer?: unknown;
  contexts?: unknown;
  grounding?: unknown;
  confidence?: unknown;
}

/** Turns a reply into what a function in the same role would have returned. */
export function extractReply(reply: unknown, role: Role, paths: Paths = {}): unknown {
  return asReturned(partsOf(reply, role, paths), reply, role, paths);
}

export function partsOf(reply: unknown, role: Role, paths: Paths): ReplyParts {
  throwIfFailed(reply, paths.error);
  const answers = givesAnswers(role);
  const parts: ReplyParts = {};
  if (role !== "generator")
    parts.contexts = paths.contexts ? valueAt(reply, paths.contexts) : findPassages(reply, answers);
  if (!answers) return parts;
  return {
    ...parts,
    answer: paths.answer ? valueAt(reply, paths.answer) : findAnswer(reply),
    grounding: valueAt(reply, paths.grounding ?? "grounding"),
    confidence: paths.confidence ? valueAt(reply, paths.confidence) : numberOrNothing(valueAt(reply, "confidence")),
  };
}

/** `reply` is what the parts came from, for messages. */
export function asReturned(parts: ReplyParts, reply: unknown, role: Role, paths: Paths): unknown {
  const needed = givesAnswers(role) ? "answer" : "contexts";
  const result = parts[needed];
  const isEmpty = !result || (Array.isArray(result) && result.length === 0);
  if (isEmpty && !paths.error && hasUnusualCode(reply)) throw new ReportedFailure(reply);
  if (result == null) {
    const problem = paths[needed]
      ? `it has nothing at "${paths[needed]}"`
      : `set paths.${needed} to where its ${needed} can be found`;
    throw new PathError(needed, `${problem}. The reply was ${describeValue(reply)}`);
  }
  const contexts = Array.isArray(parts.contexts)
    ? parts.contexts.map((item) => withPaths(item, paths))
    : parts.contexts;
  return needed === "answer" ? { ...parts, contexts } : contexts;
}

function withPaths(item: unknown, paths: Paths): unknown {
  const fields = unwrapPassage(item);
  const named: Record<string, unknown> = {};
  for (const field of ["id", "score", "documentId", "documentName"] as const) {
    if (paths[field]) named[field] = valueAt(item, paths[field]);
  }
  if (paths.text) {
    const pieces = [paths.text].flat().flatMap((path) => valueAt(item, path) ?? []);
    named.text =
      pieces.length > 0 && pieces.every((piece) => typeof piece === "string")
        ? pieces.filter(Boolean).join("\n")
        : undefined;
  }
  for (const field of ["id", "text"] as const) {
    if (paths[field] && named[field] == null) {
      throw new PathError(field, `a passage has no ${field} at "${paths[field]}". It was ${describeValue(item)}`);
    }
  }
  if (Object.keys(named).length === 0) return item;
  if (!isRecord(fields)) return named;
  // An id in a LangChain document's metadata would otherwise win over the one that was asked for.
  const metadata = paths.id && isRecord(fields.metadata) ? { ...fields.metadata, id: named.id } : fields.metadata;
  return { ...fields, metadata, ...named };
}

function numberOrNothing(value: unknown): number | undefined {
  return typeof value === "number" ? value : undefined;
}
