import type { DatasetChanges } from "./comparison.js";
import type { CaseRecord, Snapshot } from "./snapshot.js";

export interface Pair {
  before: CaseRecord;
  after: CaseRecord;
}

/** Pairs cases by id, in order of id: the order in which they finished differs from run to run. */
export function pairCases(baseline: Snapshot, run: Snapshot): { pairs: Pair[]; dataset: DatasetChanges } {
  const pairs: Pair[] = [];
  const removed = [...baseline.cases.keys()].filter((id) => !run.cases.has(id)).sort();
  const dataset: DatasetChanges = { added: [], removed, edited: [] };
  for (const after of [...run.cases.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    const before = baseline.cases.get(after.id);
    if (!before) dataset.added.push(after.id);
    else if (before.fingerprint !== after.fingerprint) dataset.edited.push({ id: after.id });
    else pairs.push({ before, after });
  }
  return { pairs, dataset };
}

/** All pairs under null, then each category's, unless there is only one category. */
export function groupPairs(pairs: Pair[]): [category: string | null, pairs: Pair[]][] {
  const categories = new Map<string, Pair[]>();
  for (const pair of pairs) {
    const group = categories.get(pair.after.category) ?? [];
    categories.set(pair.after.category, group);
    group.push(pair);
  }
  return [[null, pairs], ...(categories.size > 1 ? [...categories].sort(([a], [b]) => (a < b ? -1 : 1)) : [])];
}
