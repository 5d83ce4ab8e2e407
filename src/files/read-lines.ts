import { InputError } from "../errors.js";
import { type ReadOptions, readChunks } from "./read-chunks.js";

/** In characters. */
export const MAX_ROW_LENGTH = 32_000_000;

/** Streams a file's lines without their endings. Blank lines are included, so that they can be numbered. */
export async function* readLines(path: string, options: ReadOptions = {}): AsyncGenerator<string> {
  let rest = "";
  let count = 0;
  for await (const chunk of readChunks(path, options)) {
    const lines = chunk.split("\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > MAX_ROW_LENGTH) throw rowTooLong(`${path}, line ${count + 1}`);
    rest = lines.pop() ?? "";
    count += lines.length;
    for (const line of lines) yield line;
  }
  if (rest) yield rest;
}

export function rowTooLong(where: string): InputError {
  return new InputError(
    `${where}: longer than the limit of ${MAX_ROW_LENGTH / 1e6} million characters for one row. ` +
      "Look for a quote that is never closed, or for missing line breaks.",
  );
}
