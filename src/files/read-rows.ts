import { extname } from "node:path";
import { InputError } from "../errors.js";
import { fileSize } from "./file-size.js";
import { readJson, readJsonLines, readYaml } from "./read-structured.js";
import type { Row, RowOptions } from "./row.js";

type Format = "jsonl" | "json" | "yaml" | "csv";

const FORMATS = new Map<string, Format>([
  [".jsonl", "jsonl"],
  [".ndjson", "jsonl"],
  [".json", "json"],
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".csv", "csv"],
  [".tsv", "csv"],
]);

export function rowFormat(path: string): Format | undefined {
  return FORMATS.get(extname(path).toLowerCase());
}

/** The rows of a file in any supported format. JSON Lines and CSV are streamed. */
export async function readRows(path: string, options: RowOptions): Promise<AsyncIterable<Row>> {
  await fileSize(path);
  switch (rowFormat(path)) {
    case "jsonl":
      return readJsonLines(path, options);
    case "json":
      return readJson(path, options);
    case "yaml":
      return readYaml(path, options);
    case "csv":
      return (await import("./read-csv.js")).readCsv(path, options);
    default:
      throw new InputError(`Cannot read rows from ${path}. Save it as one of ${[...FORMATS.keys()].join(", ")}.`);
  }
}
