import { chmod, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Case } from "../../../dataset/case.js";
import { derivedId } from "../../../dataset/case-fingerprint.js";
import { completeCase } from "../../../dataset/complete-case.js";
import type { Dataset } from "../../../dataset/dataset.js";
import type { DatasetOptions } from "../../../dataset/dataset-options.js";
import { DraftReader } from "../../../dataset/draft-reader.js";
import { openDataset } from "../../../dataset/open-dataset.js";
import { InputError } from "../../../errors.js";
import { MEGABYTE } from "../../../files/file-size.js";
import { csvLayout } from "../../../files/read-csv.js";
import { rowFormat } from "../../../files/read-rows.js";
import { startsAsJsonLines } from "../../../files/read-structured.js";
import { appendCsv, appendJson, appendJsonLines, appendYaml } from "./append-rows.js";

const LARGEST_REWRITE = 200 * MEGABYTE;

type Options = Pick<DatasetOptions, "columns" | "encoding">;

/**
 * Adds cases to the user's own file. The new file is written beside it and read back, and replaces it only if every
 * old case is unchanged and every new one is as meant. Returns whether it did. The caller holds the file's lock.
 */
export async function rewriteDataset(
  path: string,
  dataset: Dataset,
  cases: Case[],
  options: Options,
): Promise<boolean> {
  const before = await stat(path);
  const isUtf8 = new TextDecoder(options.encoding).encoding === "utf-8";
  const isNested = Object.keys(dataset.allColumns).some((column) => column.includes("."));
  if (!isUtf8 || isNested || before.size > LARGEST_REWRITE) return false;
  const text = await appended(
    path,
    cases.map((item) => cellsOf(item, dataset.allColumns)),
    options,
  );
  if (text === undefined) return false;

  const draft = join(dirname(path), `.adding.${basename(path)}`);
  try {
    await rm(draft, { force: true });
    await writeFile(draft, text, { flush: true, mode: before.mode, flag: "wx" });
    await chmod(draft, before.mode);
    if (!(await readsBack(draft, dataset, cases, options))) return false;
    // An editor may have saved the file meanwhile.
    if ((await stat(path)).mtimeMs !== before.mtimeMs) return false;
    // This fails on Windows while Excel has the file open.
    return await rename(draft, path).then(
      () => true,
      () => false,
    );
  } finally {
    await rm(draft, { force: true });
  }
}

async function appended(
  path: string,
  rows: Record<string, unknown>[],
  { columns }: Options,
): Promise<string | undefined> {
  const format = rowFormat(path);
  if (format === "xlsx" || format === "txt") return undefined;
  const text = await readFile(path, "utf8");
  if (format === "yaml") return appendYaml(text, rows);
  if (format === "json" && !(await startsAsJsonLines(path, {}))) return appendJson(text, rows);
  if (format !== "csv") return appendJsonLines(text, rows);
  const layout = await csvLayout(path, new DraftReader(columns).rowOptions);
  return layout && appendCsv(text, rows, layout);
}

/** Under the user's names and in their order. A default is written only where the file has a column for it. */
function cellsOf(item: Case, columns: Dataset["columns"]): Record<string, unknown> {
  const { metadata, ...fields } = item;
  const values = new Map<string, unknown>(Object.entries(fields));
  const defaults = completeCase({ ...item, answerable: undefined }, derivedId(item), item.question, { where: "" });
  const cells = Object.entries(columns).flatMap(([column, field]): [string, unknown][] => {
    const value = field === "outOfScope" ? !item.answerable : values.get(field);
    values.delete(field === "outOfScope" ? "answerable" : field);
    return value === undefined ? [] : [[column, value]];
  });
  if (item.id === defaults.id) values.delete("id");
  if (item.category === "normal") values.delete("category");
  if (item.answerable === defaults.answerable) values.delete("answerable");
  return { ...Object.fromEntries([...cells, ...values]), ...metadata };
}

async function readsBack(draft: string, dataset: Dataset, added: Case[], options: Options): Promise<boolean> {
  const old = dataset.cases()[Symbol.asyncIterator]();
  try {
    const rewritten = await openDataset(draft, { baseDir: ".", columns: options.columns });
    const oldCount = rewritten.size - added.length;
    let index = 0;
    for await (const item of rewritten.cases()) {
      const meant = index < oldCount ? (await old.next()).value : added[index - oldCount];
      if (!isDeepStrictEqual(item, meant)) return false;
      index++;
    }
    return oldCount > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  } finally {
    await old.return?.();
  }
}
