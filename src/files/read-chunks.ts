import { createReadStream } from "node:fs";
import { InputError } from "../errors.js";
import { explainFileError } from "./file-size.js";

export interface ReadOptions {
  /** A WHATWG label such as "gb18030". Strict UTF-8 by default. */
  encoding?: string | undefined;
  fixedEncoding?: boolean | undefined;
  /** Sees each block of bytes before any of its text is given out, then an empty block. May throw. */
  inspect?: ((block: Uint8Array, index: number) => void) | undefined;
}

/** For the files that `--encoding` does not reach, so that their message does not offer it. */
export const UTF8_ONLY: ReadOptions = { fixedEncoding: true };

/** Streams a file's text in pieces, without a byte order mark and with "\n" for every line ending. */
export async function* readChunks(
  path: string,
  { encoding = "utf-8", fixedEncoding = false, inspect }: ReadOptions = {},
): AsyncGenerator<string> {
  const decode = strictDecoder(path, encoding, fixedEncoding);
  let index = 0;
  let endedInReturn = false;
  try {
    for await (const block of createReadStream(path) as AsyncIterable<Buffer>) {
      inspect?.(block, index);
      let text = decode(block);
      if (index++ === 0 && text.startsWith("\ufeff")) text = text.slice(1);
      if (endedInReturn && text.startsWith("\n")) text = text.slice(1);
      endedInReturn = text.endsWith("\r");
      yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
    }
  } catch (error) {
    throw explainFileError(path, error);
  }
  inspect?.(new Uint8Array(), index);
  decode();
}

function strictDecoder(path: string, encoding: string, fixed: boolean): (block?: Uint8Array) => string {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new InputError(`Unknown encoding "${encoding}". Use a name such as utf-8, gb18030, big5 or utf-16le.`);
  }
  return (block) => {
    try {
      return decoder.decode(block, { stream: block !== undefined });
    } catch {
      if (fixed) {
        throw new InputError(
          `${path} is not UTF-8 text; it may be gb18030. Save it as UTF-8: in a corpus, --encoding applies only to CSV and plain text.`,
        );
      }
      throw new InputError(
        `${path} is not ${encoding} text. Save it as UTF-8, or name its encoding with --encoding ` +
          "(`encoding` in a pipeline): Excel on a Chinese system writes gb18030.",
      );
    }
  };
}
