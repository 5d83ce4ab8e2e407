import { resolve } from "node:path";
import { InputError } from "../../errors.js";
import { FileSeal } from "../../files/file-seal.js";
import type { ReadOptions } from "../../files/read-chunks.js";
import type { Row } from "../../files/row.js";
import type { Localized } from "../../text/language.js";
import type { DatasetOptions } from "../dataset-options.js";
import { unmatchedQueriesNotice } from "../notices.js";
import type { Draft } from "../read-fields.js";
import { readQrels } from "./read-qrels.js";
import { rankResults, readTrecRun } from "./read-trec-run.js";

/** Judgements and results that are kept beside the questions, and joined to them by id. */
export interface TrecFiles {
  /** A row for each judged query, for when there is no dataset. The id stands for the question. */
  queries(): Row[];
  apply(draft: Draft, id: string): void;
  /** After every case has been through `apply`. Throws if a file matched no case. */
  notices(): Localized[];
  digests: string[];
}

interface QueryFile<Entry> {
  path: string;
  entries: Map<string, Entry>;
  unmatched: Set<string>;
  digests: string[];
}

export async function openTrecFiles(options: DatasetOptions & { baseDir: string }): Promise<TrecFiles> {
  const qrels = await readQueryFile(options.qrels, readQrels, options);
  const run = await readQueryFile(options.trecRun, readTrecRun, options);
  const files = [qrels, run].filter((file) => file !== undefined);
  return {
    queries: () =>
      [...(qrels?.entries.keys() ?? [])].map((id, index) => ({
        cells: { id, question: id },
        where: `${qrels?.path}, query ${index + 1}`,
      })),
    apply(draft, id) {
      for (const file of files) file.unmatched.delete(id);
      const grades = qrels?.entries.get(id);
      if (grades) draft.relevantIds = Object.fromEntries([...grades].filter(([, grade]) => grade >= 1));
      if (!run) return;
      const results = run.entries.get(id);
      draft.contexts = results ? rankResults(results) : [];
      draft.contextIds = undefined;
    },
    notices: () =>
      files.flatMap(({ path, entries, unmatched }) => {
        if (unmatched.size < entries.size)
          return unmatched.size > 0 ? [unmatchedQueriesNotice(unmatched.size, path)] : [];
        const [example] = unmatched;
        const problem =
          example === undefined ? "it is empty" : `none of its query ids, such as "${example}", is the id of a case`;
        throw new InputError(`Cannot use ${path}: ${problem}.`);
      }),
    digests: files.flatMap((file) => file.digests),
  };
}

async function readQueryFile<Entry>(
  name: string | undefined,
  read: (path: string, options: ReadOptions) => Promise<Map<string, Entry>>,
  { baseDir, encoding }: DatasetOptions & { baseDir: string },
): Promise<QueryFile<Entry> | undefined> {
  if (name === undefined) return undefined;
  const path = resolve(baseDir, name);
  const { inspect, digests } = new FileSeal(path);
  const entries = await read(path, { encoding, inspect });
  return { path, entries, unmatched: new Set(entries.keys()), digests };
}
