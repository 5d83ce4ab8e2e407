import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { resolve } from "node:path";
import type { Case } from "../../dataset/case.js";
import { derivedId } from "../../dataset/case-fingerprint.js";
import type { Dataset } from "../../dataset/dataset.js";
import type { CaseInput } from "../../dataset/dataset-options.js";
import { openDataset } from "../../dataset/open-dataset.js";
import { questionKey } from "../../dataset/question-key.js";
import { companionPath } from "../../dataset/row-source.js";
import { InputError } from "../../errors.js";
import { fileSize } from "../../files/file-size.js";
import { rowFormat } from "../../files/read-rows.js";
import { withFileLock } from "../../files/with-file-lock.js";
import { writeAtomically } from "../../files/write-atomically.js";
import { openRun } from "../../run/store/find-runs.js";
import { type LoadOptions, loadPipeline } from "../load-pipeline.js";
import { appendJsonLines } from "./add/append-rows.js";
import { casesFromRun } from "./add/cases-from-run.js";
import { rewriteDataset } from "./add/rewrite-dataset.js";

export interface AddOptions extends LoadOptions {
  /** A run's folder, its id, or "latest". */
  run?: string;
  /** The run's cases to add: all of its failures unless given. */
  caseIds?: readonly string[];
  /** With no run, the case itself. With one, labels that replace those of its cases. */
  fields?: Partial<CaseInput>;
}

export interface Addition {
  /** The dataset's own file, or its companion. */
  file: string;
  added: Case[];
  /** Questions that the set has already, with the id that each has there. */
  duplicates: { question: string; id: string }[];
}

/** Adds cases to the dataset that `source` is or names. A JSON Lines file that does not exist yet is made. */
export async function addCases(source: string, options: AddOptions): Promise<Addition> {
  const isNew = rowFormat(source) === "jsonl" && !existsSync(source);
  const settings = await loadPipeline(isNew ? { dataset: source } : source, options);
  if (typeof settings.dataset !== "string")
    throw new InputError(`${source}: dataset: to take new cases, it must name a file.`);
  const path = resolve(settings.baseDir, settings.dataset);
  const offered = await offeredCases(options, settings.out);
  const reading = { baseDir: ".", columns: settings.columns, encoding: settings.encoding };

  const real = await realpath(path).catch(() => path);
  return withFileLock(real, async () => {
    const isEmpty = rowFormat(path) === "jsonl" && (!existsSync(path) || (await fileSize(path)) === 0);
    const dataset = isEmpty ? undefined : await openDataset(path, reading);
    const { added, duplicates } = await newCases(offered, dataset, options.fields?.id !== undefined);
    if (added.length === 0 || (dataset && (await rewriteDataset(real, dataset, added, reading))))
      return { file: path, added, duplicates };
    const file = dataset ? companionPath(path) : real;
    const text = existsSync(file) ? await readFile(file, "utf8") : "";
    await writeAtomically(
      file,
      appendJsonLines(
        text,
        added.map((item) => ({ ...item })),
      ),
    );
    return { file, added, duplicates };
  });
}

async function offeredCases({ run, caseIds = [], fields = {} }: AddOptions, out: string): Promise<Case[]> {
  if (run === undefined && (fields.question === undefined || caseIds.length > 0)) {
    throw new InputError("Say what to add: --question TEXT, or --from RUN with or without --case ID.");
  }
  const given = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
  const bases =
    run === undefined
      ? [{ question: "", addedFrom: "the command line" }]
      : await casesFromRun(await openRun(run, { out }), caseIds);
  if (bases.length > 1 && (given.question ?? given.id ?? given.reference) !== undefined) {
    throw new InputError("--id, --question and --reference describe one case. Choose it with --case ID.");
  }
  if (bases.length === 0) return [];
  // A new category or reference decides afresh whether the case is out of scope.
  const reset = (given.category ?? given.reference) === undefined ? {} : { answerable: undefined };
  const addedAt = new Date().toISOString().slice(0, 10);
  const inputs = bases.map((base) => ({ ...base, ...reset, ...given, addedAt }));
  const cases: Case[] = [];
  for await (const item of (await openDataset(inputs, { baseDir: "." })).cases()) cases.push(item);
  return cases;
}

async function newCases(
  offered: Case[],
  dataset: Dataset | undefined,
  idIsChosen: boolean,
): Promise<Omit<Addition, "file">> {
  const keys = new Set(offered.map(questionKey));
  const offeredIds = new Set(offered.flatMap((item) => [item.id, derivedId(item)]));
  const known = new Map<string, string>();
  const takenIds = new Set<string>();
  for await (const item of dataset?.cases() ?? []) {
    if (keys.has(questionKey(item))) known.set(questionKey(item), item.id);
    if (offeredIds.has(item.id)) takenIds.add(item.id);
  }
  const hasIds = idIsChosen || !dataset || Object.values(dataset.allColumns).includes("id");
  const result: Omit<Addition, "file"> = { added: [], duplicates: [] };
  for (const item of offered) {
    const id = known.get(questionKey(item));
    if (id !== undefined) {
      result.duplicates.push({ question: item.question, id });
      continue;
    }
    if (idIsChosen && takenIds.has(item.id)) throw new InputError(`--id: another question has the id "${item.id}".`);
    if (!hasIds || takenIds.has(item.id)) item.id = derivedId(item);
    // A case whose question was edited keeps the id that was derived from its old wording.
    while (takenIds.has(item.id)) item.id += "+";
    // One recorded row in a set that has none would turn a run of the system into a run of recorded rows.
    if (!dataset?.counts.withAnswer) delete item.answer;
    if (!dataset?.counts.withContexts) delete item.contexts;
    known.set(questionKey(item), item.id);
    result.added.push(item);
  }
  return result;
}
