import { existsSync } from "node:fs";
import { FileSeal } from "../files/file-seal.js";
import { fileSize, MEGABYTE } from "../files/file-size.js";
import { isStreamed, readRows } from "../files/read-rows.js";
import type { Row, RowOptions } from "../files/row.js";
import { fingerprint } from "../text/fingerprint.js";

/** Rows that can be read more than once, and are the same each time. */
export interface RowSource {
  rows(): AsyncIterable<Row> | Iterable<Row>;
  /** Covers all of their content, once they have been read. */
  digest(): string;
}

const HELD_BYTES = 2 * MEGABYTE;

/** Holds a small file, so that editing it cannot disturb a run. A large one is streamed under a seal. */
export async function fileRows(path: string, options: RowOptions): Promise<RowSource> {
  if (isStreamed(path) && (await fileSize(path)) > HELD_BYTES) {
    const { inspect, digests } = new FileSeal(path);
    return { rows: () => readRows(path, { ...options, inspect }), digest: () => fingerprint(digests) };
  }
  const rows: Row[] = [];
  for await (const row of readRows(path, options)) rows.push(row);
  return heldRows(rows);
}

export function heldRows(rows: readonly Row[]): RowSource {
  return {
    rows: () => rows,
    digest: () => fingerprint(rows.map(({ cells, sheet }) => fingerprint(JSON.stringify([cells, sheet?.name])))),
  };
}

/** Where `dataset add` puts the cases of a file that it cannot rewrite. */
export function companionPath(path: string): string {
  return `${path}.added.jsonl`;
}

export async function companionRows(path: string): Promise<RowSource> {
  const companion = companionPath(path);
  return existsSync(companion) ? fileRows(companion, { isKnownColumn: () => false }) : heldRows([]);
}
