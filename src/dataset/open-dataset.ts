import { parse, resolve } from "node:path";
import { InputError } from "../errors.js";
import { toRow } from "../files/read-structured.js";
import { fingerprint } from "../text/fingerprint.js";
import type { Localized } from "../text/language.js";
import type { Case } from "./case.js";
import { CaseIds } from "./case-ids.js";
import { plainName } from "./columns/column-names.js";
import { completeCase } from "./complete-case.js";
import type { Dataset } from "./dataset.js";
import type { DatasetOptions, DatasetSource } from "./dataset-options.js";
import { DraftReader } from "./draft-reader.js";
import { loneAnswerNotice, NO_OUT_OF_SCOPE_NOTICE, repeatedQuestionsNotice } from "./notices.js";
import { companionRows, fileRows, heldRows, type RowSource } from "./row-source.js";
import { Tally } from "./tally.js";
import { openTrecFiles, type TrecFiles } from "./trec/trec-files.js";

export type OpenOptions = DatasetOptions & { baseDir: string; limit?: number | undefined };

interface Part {
  source: RowSource;
  reader: DraftReader;
}

/** Reads and checks every case before any is run. With `qrels`, the source may be left out. */
export async function openDataset(source: DatasetSource | undefined, options: OpenOptions): Promise<Dataset> {
  if (source === undefined && !(options.qrels && options.trecRun)) {
    throw new InputError("No dataset was given. Name a file of questions, or give both qrels and a TREC run.");
  }
  const path = typeof source === "string" ? resolve(options.baseDir, source) : undefined;
  const trec = await openTrecFiles(options);
  const reader = new DraftReader(options.columns);
  const inline =
    typeof source === "object" ? source.map((item, index) => toRow(item, `dataset, item ${index + 1}`)) : undefined;
  const parts: Part[] =
    path === undefined
      ? [{ reader, source: heldRows(inline ?? trec.queries()) }]
      : [
          { reader, source: await fileRows(path, { ...reader.rowOptions, encoding: options.encoding }) },
          { reader: new DraftReader(), source: await companionRows(path) },
        ];

  const limit = options.limit ?? Number.POSITIVE_INFINITY;
  const ids = new CaseIds();
  const tally = new Tally();
  for await (const item of readCases(parts, trec, ids)) if (tally.size < limit) tally.add(item);
  if (tally.size === 0) throw new InputError(`${path ?? "The dataset"} holds no cases.`);
  reader.checkSettings(path ?? "dataset");
  const unused = reader.unusedFields().filter((field) => field === "answer" || !options.trecRun);
  const counts = { ...tally.counts };
  if (unused.includes("answer")) counts.withAnswer = 0;
  if (unused.includes("contexts")) counts.withContexts = 0;

  const notices = [...reader.notices.values(), ...trec.notices(), ...answerNotices(reader, counts, options)];
  if (ids.repeats > 0) notices.push(repeatedQuestionsNotice(ids.repeats));
  if (counts.outOfScope === 0 && source !== undefined) notices.push(NO_OUT_OF_SCOPE_NOTICE);
  const digests = [parts.map((part) => part.source.digest()), trec.digests];
  return {
    name: inline ? "cases" : parse(path ?? options.trecRun ?? "").name,
    size: tally.size,
    fingerprint: tally.fingerprint,
    contentFingerprint: fingerprint([tally.fingerprint, digests, options.columns, options.encoding]),
    language: tally.language,
    counts,
    columns: reader.renamedColumns(),
    allColumns: Object.fromEntries(reader.columns),
    notices,
    async *cases() {
      let count = 0;
      for await (const item of readCases(parts, trec, new CaseIds())) {
        for (const field of unused) delete item[field];
        yield item;
        if (++count >= limit) return;
      }
    },
  };
}

async function* readCases(parts: Part[], trec: TrecFiles, ids: CaseIds): AsyncGenerator<Case> {
  for (const { source, reader } of parts) {
    for await (const entry of reader.read(source.rows())) {
      const id = ids.next(entry);
      trec.apply(entry.draft, id);
      yield completeCase(entry.draft, id, entry.question, entry.row);
    }
  }
}

function answerNotices(reader: DraftReader, counts: Dataset["counts"], { columns }: OpenOptions): Localized[] {
  const [column] = [...reader.columns].find(([, field]) => field === "answer") ?? [];
  const lone = counts.withAnswer > 0 && counts.withReference + counts.withContexts === 0 && !columns?.answer;
  return column && lone && ["answer", "回答"].includes(plainName(column)) ? [loneAnswerNotice(column)] : [];
}
