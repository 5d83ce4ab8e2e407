import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../errors.js";
import { fileSize } from "../files/file-size.js";
import { UTF8_ONLY } from "../files/read-chunks.js";
import { DOCUMENT_EXTENSIONS, isDocument, readDocument } from "../files/read-document.js";
import { readRows, rowFormat } from "../files/read-rows.js";
import { toRow } from "../files/read-structured.js";
import type { Row } from "../files/row.js";
import { fingerprint } from "../text/fingerprint.js";
import { detectLanguage } from "../text/language.js";
import { corpusRowReader, isCorpusColumn, type Source } from "./corpus/corpus-rows.js";
import { listFiles } from "./corpus/list-files.js";
import type { Chunk, Corpus } from "./corpus.js";
import type { Chunking, CorpusSource } from "./corpus-options.js";
import { unreadFilesNotice } from "./notices.js";

export type CorpusOptions = Chunking & { baseDir: string; encoding?: string | undefined };

/** In characters: about the same number of tokens in each language. */
const CHUNK_SIZES = { en: 800, zh: 300 };
const NOT_PROSE = /\.(png|jpe?g|gif|svg|webp|ico|css|js|map|woff2?|ttf|mp[34])$/i;

/** Documents are chunked. Rows stay whole, under their own ids, unless `chunkSize` is set. */
export async function loadCorpus(source: CorpusSource, options: CorpusOptions): Promise<Corpus> {
  if (typeof source !== "string") {
    return fromRows(
      source.map((row, index) => toRow(row, `corpus, item ${index + 1}`)),
      "The corpus",
      options,
    );
  }
  const given = resolve(options.baseDir, source);
  const beir = join(given, "corpus.jsonl");
  const path = existsSync(beir) ? beir : given;
  await fileSize(path, { megabytes: 1000, fix: "Leave `corpus` out, and connect your own retriever." });
  if (statSync(path).isDirectory()) return fromDocuments(path, await listFiles(path), options);
  if (isDocument(path)) return fromDocuments(dirname(path), [basename(path)], options);
  // One setting serves the dataset too, and a sheet in gb18030 usually comes with a corpus in UTF-8.
  const decoding = rowFormat(path) === "csv" ? { encoding: options.encoding } : UTF8_ONLY;
  return fromRows(readRows(path, { ...decoding, isKnownColumn: isCorpusColumn }), path, options);
}

async function fromDocuments(folder: string, files: string[], options: CorpusOptions): Promise<Corpus> {
  const chunks: Chunk[][] = [];
  const unread: string[] = [];
  for (const file of files.filter((name) => !NOT_PROSE.test(name))) {
    const text = isDocument(file) ? await readDocument(join(folder, file), { encoding: options.encoding }) : "";
    // macOS stores accented names decomposed, and people type them composed.
    const id = file.normalize();
    if (text.trim()) chunks.push(await split({ id, text, documentId: id, documentName: basename(id) }, options));
    else unread.push(file);
  }
  if (chunks.length === 0) {
    throw new InputError(
      `${files.length === 1 ? join(folder, ...files) : folder} holds no text. ` +
        `A corpus is a file of rows, or documents (${DOCUMENT_EXTENSIONS.join(", ")}). A scan needs OCR first.`,
    );
  }
  return { ...corpusOf(chunks.flat()), notices: unread.length > 0 ? [unreadFilesNotice(unread)] : [] };
}

async function fromRows(rows: AsyncIterable<Row> | Row[], name: string, options: CorpusOptions): Promise<Corpus> {
  const read = corpusRowReader();
  const sources: Source[] = [];
  for await (const row of rows) sources.push(read(row));
  if (!sources.some(({ text }) => text)) throw new InputError(`${name} holds no text.`);
  const oneRowEach =
    sources[0]?.id === undefined && new Set(sources.map((row) => row.documentId)).size === sources.length;
  const chunks: Chunk[] = [];
  const places = new Map<string, string>();
  for (const { id: own, text, documentId, documentName, where } of sources) {
    const id = own ?? (oneRowEach ? documentId : undefined) ?? chunkId(documentId ?? documentName ?? "", text);
    const earlier = places.get(id);
    if (earlier && own === undefined) continue;
    if (earlier)
      throw new InputError(`${where}: id: duplicate id "${id}", which ${earlier} has too. Give each row its own id.`);
    places.set(id, where);
    const whole: Chunk = { id, text, documentId: documentId ?? id };
    if (documentName !== undefined) whole.documentName = documentName;
    if (text.length <= (options.chunkSize ?? text.length)) chunks.push(whole);
    else for (const chunk of await split(whole, options)) chunks.push(chunk);
  }
  return corpusOf(chunks);
}

/** The pieces' document is what was split, so that a label by its id still matches them. */
async function split({ id, text, documentId, documentName }: Chunk, options: Chunking): Promise<Chunk[]> {
  const { chunkSize = CHUNK_SIZES[detectLanguage(text)], chunkOverlap = 0 } = options;
  if (chunkOverlap >= chunkSize)
    throw new InputError(`chunkOverlap (${chunkOverlap}) must be less than chunkSize (${chunkSize}).`);
  const { splitText } = await import("./corpus/split-text.js");
  const name = documentName ?? (documentId === id ? undefined : documentId);
  return [...new Set(await splitText(text, chunkSize, chunkOverlap))].map((piece) => ({
    id: chunkId(id, piece),
    text: piece,
    documentId: id,
    ...(name === undefined ? {} : { documentName: name }),
  }));
}

/** From the text, not its position, so that an edit elsewhere in the document leaves it alone. */
function chunkId(document: string, text: string): string {
  return document ? `${document}#${fingerprint(text).slice(0, 10)}` : fingerprint(text);
}

function corpusOf(chunks: Chunk[]): Corpus {
  const digest = createHash("sha256");
  for (const { id, documentId, documentName, text } of chunks)
    digest.update(`${id}\0${documentId}\0${documentName}\0${text}\0`);
  return { chunks, fingerprint: digest.digest("hex").slice(0, 16) };
}
