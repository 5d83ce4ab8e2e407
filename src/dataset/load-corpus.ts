import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { readRows, rowFormat } from "../files/read-rows.js";
import { readText } from "../files/read-text.js";
import { fingerprint } from "../text/fingerprint.js";
import type { Chunk, Corpus } from "./corpus.js";
import type { Chunking, CorpusSource } from "./corpus-options.js";

export type CorpusOptions = Chunking & { baseDir: string; encoding?: string | undefined };

export async function loadCorpus(source: CorpusSource, options: CorpusOptions): Promise<Corpus> {
  const chunks: Chunk[] = [];
  const add = (row: Record<string, unknown>): void => {
    const id = String(row.id);
    chunks.push({
      id,
      documentId: id,
      text: String(row.text),
      ...(row.title ? { documentName: String(row.title) } : {}),
    });
  };
  if (typeof source !== "string") source.forEach(add);
  else if (rowFormat(source)) {
    const isKnownColumn = (name: string): boolean => name === "text";
    for await (const row of readRows(resolve(options.baseDir, source), { ...options, isKnownColumn })) add(row.cells);
  } else {
    const { MarkdownTextSplitter } = await import("@langchain/textsplitters");
    const splitter = new MarkdownTextSplitter({
      chunkSize: options.chunkSize ?? 800,
      chunkOverlap: options.chunkOverlap ?? 0,
    });
    const folder = resolve(options.baseDir, source);
    for (const name of (await readdir(folder, { recursive: true })).filter((file) => file.endsWith(".md")).sort()) {
      for (const text of await splitter.splitText(await readText(resolve(folder, name), options))) {
        chunks.push({ id: `${name}#${fingerprint(text).slice(0, 8)}`, text, documentId: name, documentName: name });
      }
    }
  }
  return { chunks, fingerprint: fingerprint(chunks) };
}
