import { isRecord } from "../../../files/row.js";
import type { ReplyParts } from "../../reply/extract-reply.js";

type Fields = Record<string, unknown>;

/** Gives each passage its usual field names. Its own fields stay beside them, for the user's `paths`. */
export function mapPassages(usualFields: (item: Fields) => Fields): (parts: ReplyParts) => ReplyParts {
  return (parts) => {
    if (!Array.isArray(parts.contexts)) return parts;
    return {
      ...parts,
      contexts: parts.contexts.map((item) => (isRecord(item) ? { ...item, ...usualFields(item) } : item)),
    };
  };
}

export function joinedText(...pieces: unknown[]): string {
  return pieces.filter((piece) => typeof piece === "string" && piece !== "").join("\n");
}
