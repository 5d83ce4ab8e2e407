import { questionKey } from "../../dataset/question-key.js";
import { relevanceGrades } from "../../dataset/relevance-grades.js";
import { CorpusLookup } from "../../retrieval/labels/corpus-lookup.js";
import { fingerprint } from "../../text/fingerprint.js";
import type { Language, Localized } from "../../text/language.js";
import type { LoadOptions, PipelineSource } from "../load-pipeline.js";
import { type LocatedLabel, locateLabels } from "./locate-labels.js";
import { openNamedDataset } from "./open-named-dataset.js";

export interface CategoryCounts {
  category: string;
  cases: number;
  outOfScope: number;
  withReference: number;
  withRelevanceLabels: number;
}

export interface DatasetCheck {
  name: string;
  cases: number;
  fingerprint: string;
  language: Language;
  columns: Record<string, string>;
  categories: CategoryCounts[];
  /** Cases that ask the same question. */
  duplicates: { question: string; ids: string[] }[];
  /** Labels that the corpus lacks. Null when no corpus was given. */
  missingLabels: ({ id: string } & Omit<LocatedLabel, "chunks">)[] | null;
  notices: Localized[];
}

/** Describes a dataset and finds its faults, with no call to a model or a system. */
export async function checkDataset(source: PipelineSource, options: LoadOptions = {}): Promise<DatasetCheck> {
  const opened = await openNamedDataset(source, options);
  const { dataset, settings } = opened;
  const corpus = await opened.corpus();
  const lookup = corpus && new CorpusLookup(corpus);
  const categories = new Map<string, CategoryCounts>();
  const firstIds = new Map<string, string>();
  const duplicates = new Map<string, DatasetCheck["duplicates"][number]>();
  const missingLabels: NonNullable<DatasetCheck["missingLabels"]> = [];

  for await (const item of dataset.cases()) {
    const { category, question } = item;
    // A copy, since a slice of the file's text would keep its whole block in memory.
    const id = structuredClone(item.id);
    const counts = categories.get(category) ?? {
      category,
      cases: 0,
      outOfScope: 0,
      withReference: 0,
      withRelevanceLabels: 0,
    };
    categories.set(category, counts);
    counts.cases++;
    if (!item.answerable) counts.outOfScope++;
    if (item.reference) counts.withReference++;
    if (item.referenceContexts || relevanceGrades(item).size > 0) counts.withRelevanceLabels++;

    const key = fingerprint(questionKey(item));
    const first = firstIds.get(key);
    if (first === undefined) firstIds.set(key, id);
    else if (duplicates.has(key)) duplicates.get(key)?.ids.push(id);
    else duplicates.set(key, { question, ids: [first, id] });

    for (const { chunks, ...label } of lookup ? await locateLabels(item, lookup) : []) {
      if (chunks.length === 0) missingLabels.push({ id, ...label });
    }
  }
  return {
    name: dataset.name,
    cases: dataset.size,
    fingerprint: dataset.fingerprint,
    language: settings.language ?? dataset.language,
    columns: dataset.columns,
    categories: [...categories.values()],
    duplicates: [...duplicates.values()],
    missingLabels: lookup ? missingLabels : null,
    notices: [...dataset.notices, ...(corpus?.notices ?? [])],
  };
}
