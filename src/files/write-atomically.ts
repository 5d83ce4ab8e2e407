import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";

type Content = string | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Whenever the process dies, `path` holds either all of its old content or all of the new. */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await pipeline(typeof content === "string" ? [content] : content, createWriteStream(draft, { flush: true }));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
