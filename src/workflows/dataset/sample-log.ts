import type { Case } from "../../dataset/case.js";
import { derivedId } from "../../dataset/case-fingerprint.js";
import { categoryOf, completeCase } from "../../dataset/complete-case.js";
import type { DatasetOptions } from "../../dataset/dataset-options.js";
import { DraftReader, type DraftRow } from "../../dataset/draft-reader.js";
import { NearDuplicates } from "../../dataset/near-duplicates.js";
import { fileRows } from "../../dataset/row-source.js";
import { InputError } from "../../errors.js";
import { apportion } from "../../stats/apportion.js";
import { seededRandom } from "../../stats/seeded-random.js";
import { addEarlierTurns } from "./sample/earlier-turns.js";
import { type Pick as Drawn, QuestionPool } from "./sample/question-pool.js";

export interface SampleOptions extends Pick<DatasetOptions, "columns" | "encoding"> {
  size: number;
  seed?: number;
}

export interface Sample {
  /** In the log's order. */
  cases: Case[];
  categories: { category: string; inLog: number; sampled: number }[];
  /** Rows that were passed over for having no question. */
  emptyRows: number;
  columns: Record<string, string>;
}

const MOST_CATEGORIES = 5000;
/** What each category gets before the rest is shared out by size, if half of the sample is enough for that. */
const FLOOR = 5;
/** Spare questions, to stand in for a category that turns out to have few different ones. */
const RESERVE = 5000;

/** A sample of a log's different questions, in which every category appears. Memory follows the sample, not the log. */
export async function sampleLog(path: string, { size, seed = 1, columns, encoding }: SampleOptions): Promise<Sample> {
  let skipped = 0;
  const reader = new DraftReader(columns, () => skipped++);
  const source = await fileRows(path, { ...reader.rowOptions, encoding });
  const readLog = (): AsyncIterable<DraftRow> => reader.read(source.rows());
  const counts = await countCategories(readLog(), path);
  const emptyRows = skipped;
  reader.checkSettings(path);

  const floor = Math.max(1, Math.min(FLOOR, Math.floor(size / 2 / counts.size)));
  const hoped = apportion(
    size,
    [...counts.values()].map((count) => ({ weight: count, most: count })),
    floor,
  );
  const spare = Math.min(2 * size, Math.ceil(RESERVE / counts.size));
  const pools = new Map(
    [...counts.keys()].map((name, index) => [name, new QuestionPool(2 * (hoped[index] ?? 0) + spare)]),
  );
  const random = seededRandom(seed);
  let index = 0;
  for await (const { draft, question, row } of readLog()) {
    pools
      .get(categoryOf(draft, row))
      ?.offer(random(), index++, () => completeCase(draft, draft.id ?? "", question, row));
  }

  // A question that was filed under two categories goes to the rarer one.
  const seen = new NearDuplicates();
  const strata = [...counts]
    .sort(([, a], [, b]) => a - b)
    .map(([category, inLog]) => ({
      category,
      inLog,
      drawn:
        pools
          .get(category)
          ?.drawn()
          .filter(({ item }) => seen.isNew(item)) ?? [],
    }))
    .reverse();
  const quotas = apportion(
    size,
    strata.map(({ inLog, drawn }) => ({ weight: inLog, most: drawn.length })),
    floor,
  );
  const picks = strata.flatMap(({ drawn }, place) => drawn.slice(0, quotas[place])).sort((a, b) => a.index - b.index);
  await addEarlierTurns(picks, readLog);
  return {
    cases: withOwnIds(picks, reader),
    categories: strata.map(({ category, inLog }, place) => ({ category, inLog, sampled: quotas[place] ?? 0 })),
    emptyRows,
    columns: reader.renamedColumns(),
  };
}

async function countCategories(log: AsyncIterable<DraftRow>, path: string): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const { draft, row } of log) {
    const category = categoryOf(draft, row);
    const count = counts.get(category) ?? 0;
    if (counts.set(count > 0 ? category : structuredClone(category), count + 1).size > MOST_CATEGORIES) {
      throw new InputError(
        `${path} has over ${MOST_CATEGORIES} categories. Name a coarser column, with --column category=NAME.`,
      );
    }
  }
  if (counts.size === 0) throw new InputError(`${path} holds no questions.`);
  return counts;
}

/** A log's ids may be missing, or shared by the turns of a conversation. */
function withOwnIds(picks: Drawn[], reader: DraftReader): Case[] {
  const ids = new Set<string>();
  return picks.map(({ item }) => {
    if (!item.id || ids.has(item.id)) item.id = derivedId(item);
    ids.add(item.id);
    for (const field of reader.unusedFields()) delete item[field];
    return item;
  });
}
