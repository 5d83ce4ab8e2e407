import { fileSize } from "./file-size.js";
import { type ReadOptions, readChunks } from "./read-chunks.js";

/** A whole text file, without a byte order mark and with "\n" for every line ending. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  await fileSize(path, { megabytes: 200, fix: "Split it, or save its rows as JSON Lines, which has no limit." });
  const chunks: string[] = [];
  for await (const chunk of readChunks(path, options)) chunks.push(chunk);
  return chunks.join("");
}
