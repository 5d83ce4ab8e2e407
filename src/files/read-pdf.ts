import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { extractText, getDocumentProxy } from "unpdf";
import { InputError } from "../errors.js";

const BREAK_INSIDE_CHINESE = /(?<=[\p{Script=Han}，、])\n(?=\p{Script=Han})/gu;

export async function readPdf(path: string): Promise<string> {
  let missingMap: string | undefined;
  // Some Chinese, Japanese and Korean fonts need a character map, without which PDF.js silently drops their text.
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== "cMapUrl") throw new Error("Text needs no font data.");
      try {
        return new Uint8Array(
          await readFile(createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${basename(filename)}`)),
        );
      } catch (error) {
        missingMap = filename;
        throw error;
      }
    }
  }
  const pdf = await getDocumentProxy(new Uint8Array(await readFile(path)), { verbosity: 0, BinaryDataFactory });
  const { text } = await extractText(pdf).finally(() => pdf.loadingTask.destroy());
  if (missingMap) {
    throw new InputError(
      `${path} needs the character map ${missingMap}. Install it beside ragtriage: npm install pdfjs-dist@4`,
    );
  }
  // A line break in a PDF is layout, and in Chinese it falls inside words.
  return text.join("\n\n").replace(BREAK_INSIDE_CHINESE, "");
}
