import { extname } from "node:path";
import { InputError } from "../errors.js";
import { fileSize } from "./file-size.js";
import { readLines } from "./read-lines.js";
import { readJson, readJsonLines, readYaml } from "./read-structured.js";
import type { Row, RowOptions } from "./row.js";

const READERS = {
  jsonl: async () => readJsonLines,
  json: async () => readJson,
  yaml: async () => readYaml,
  csv: async () => (await import("./read-csv.js")).readCsv,
  xlsx: async () => (await import("./read-workbook.js")).readWorkbook,
  txt: async () => readTextLines,
} satisfies Record<string, () => Promise<(path: string, options: RowOptions) => AsyncIterable<Row>>>;

const FORMATS = new Map<string, keyof typeof READERS>([
  [".csv", "csv"],
  [".tsv", "csv"],
  [".xlsx", "xlsx"],
  [".xlsm", "xlsx"],
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
  [".json", "json"],
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".txt", "txt"],
]);

export function rowFormat(path: string): keyof typeof READERS | undefined {
  return FORMATS.get(extname(path).toLowerCase());
}

/** Whether reading it takes constant memory. */
export function isStreamed(path: string): boolean {
  return ["jsonl", "csv", "txt"].includes(rowFormat(path) ?? "");
}

/** The rows of a file in any supported format, told by its extension. */
export async function* readRows(path: string, options: RowOptions): AsyncGenerator<Row> {
  await fileSize(path);
  const format = rowFormat(path);
  if (!format)
    throw new InputError(`Cannot read rows from ${path}. Save it as one of ${[...FORMATS.keys()].join(", ")}.`);
  yield* (await READERS[format]())(path, options);
}

/** Each line of a plain list is a row with the one column `text`, unless the first line is a header. */
async function* readTextLines(path: string, options: RowOptions): AsyncGenerator<Row> {
  let number = 0;
  for await (const text of readLines(path, options)) {
    if (++number === 1 && text.split("\t").some((name) => options.isKnownColumn(name))) {
      return yield* (await READERS.csv())(path, options);
    }
    if (text.trim()) yield { cells: { text }, where: `${path}, line ${number}` };
  }
}
