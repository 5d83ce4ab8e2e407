import { parse, resolve } from "node:path";
import { InputError } from "../errors.js";
import { readRows } from "../files/read-rows.js";
import { toRow } from "../files/read-structured.js";
import { fingerprint } from "../text/fingerprint.js";
import { detectLanguage } from "../text/language.js";
import type { Case } from "./case.js";
import { caseFingerprint, derivedId } from "./case-fingerprint.js";
import type { Dataset } from "./dataset.js";
import type { DatasetOptions, DatasetSource } from "./dataset-options.js";
import { toPassage } from "./passage-schema.js";
import { relevanceGrades } from "./relevance-grades.js";

export type OpenOptions = DatasetOptions & { baseDir: string; limit?: number | undefined };

/** Reads and checks every case before any is run. */
export async function openDataset(source: DatasetSource | undefined, options: OpenOptions): Promise<Dataset> {
  if (source === undefined) throw new InputError("No dataset was given.");
  const rows =
    typeof source === "string"
      ? await readRows(resolve(options.baseDir, source), { ...options, isKnownColumn: (name) => name === "question" })
      : source.map((item, index) => toRow(item, `dataset, item ${index + 1}`));
  const all: Case[] = [];
  for await (const { cells, where } of rows) {
    if (typeof cells.question !== "string") throw new InputError(`${where}: question: missing`);
    const given = cells as unknown as Case;
    const labelled = given.reference !== undefined || relevanceGrades(given).size > 0;
    const category = given.category ?? "normal";
    const answerable = given.answerable ?? !(category === "oos" || (category === "adversarial" && !labelled));
    const item = { ...given, id: String(given.id ?? derivedId(given)), category, answerable };
    all.push(given.contexts ? { ...item, contexts: given.contexts.map(toPassage) } : item);
  }
  const cases = all.slice(0, options.limit);
  const count = (has: (item: Case) => unknown): number => cases.filter(has).length;
  return {
    name: typeof source === "string" ? parse(source).name : "cases",
    size: cases.length,
    fingerprint: fingerprint(cases.map(caseFingerprint).sort()),
    contentFingerprint: fingerprint(cases),
    language: detectLanguage(cases.map((item) => item.question).join(" ")),
    counts: {
      outOfScope: count((item) => !item.answerable),
      withReference: count((item) => item.reference),
      withRelevanceLabels: count((item) => relevanceGrades(item).size > 0 || item.referenceContexts),
      withMustContain: count((item) => item.mustContain),
      withContexts: count((item) => item.contexts),
      withAnswer: count((item) => item.answer !== undefined),
    },
    columns: {},
    notices: [],
    async *cases() {
      yield* cases;
    },
  };
}
