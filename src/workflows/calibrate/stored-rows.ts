import { existsSync } from "node:fs";
import type { z } from "zod";
import { parseInput } from "../../errors.js";
import { readRows } from "../../files/read-rows.js";
import { withFileLock } from "../../files/with-file-lock.js";
import { writeAtomically } from "../../files/write-atomically.js";

/** A JSON Lines file that may not exist yet. */
export async function readStoredRows<Row>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const rows: Row[] = [];
  if (!existsSync(path)) return rows;
  for await (const { cells, where } of readRows(path, { isKnownColumn: () => false })) {
    rows.push(parseInput(schema, cells, where));
  }
  return rows;
}

/** Neither a crash nor a second process loses a row, and a file that cannot be read is left as it is. */
export function updateStoredRows<Row>(
  path: string,
  schema: z.ZodType<Row>,
  change: (rows: Row[]) => Row[],
): Promise<Row[]> {
  return withFileLock(path, async () => {
    const rows = change(await readStoredRows(path, schema));
    await writeAtomically(
      path,
      rows.map((row) => `${JSON.stringify(row)}\n`),
    );
    return rows;
  });
}
