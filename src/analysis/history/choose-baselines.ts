import { incomparability } from "../compare/setup-changes.js";
import type { Snapshot } from "../compare/snapshot.js";
import { normalRuns, type PastRun } from "./past-run.js";

interface Chosen {
  past: PastRun;
  snapshot: Snapshot;
}

type Load = (past: PastRun) => Promise<Snapshot>;

/** The newest passing run that is like this one. Failing that, the newest passing run, so that the gap is reported. */
export async function chooseBaseline(history: PastRun[], run: Snapshot, load: Load): Promise<Chosen | undefined> {
  const newestFirst = normalRuns(history).reverse();
  const [past] = newestFirst;
  return (await firstAlike(newestFirst, run, load)) ?? (past && { past, snapshot: await load(past) });
}

/** The oldest passing run that is like this one. */
export function chooseAnchor(history: PastRun[], run: Snapshot, load: Load): Promise<Chosen | undefined> {
  return firstAlike(normalRuns(history), run, load);
}

/** Alike: the same judge and checks, and at least half of this run's cases, which a trial with --limit lacks. */
async function firstAlike(candidates: PastRun[], run: Snapshot, load: Load): Promise<Chosen | undefined> {
  const tried = new Set<string>();
  for (const past of candidates) {
    const dataset = `${past.fingerprints.dataset} ${past.cases}`;
    if (incomparability(past, run.run) || tried.has(dataset) || past.cases * 2 < run.cases.size) continue;
    tried.add(dataset);
    const snapshot = await load(past);
    let shared = 0;
    for (const { id, fingerprint } of run.cases.values()) {
      if (snapshot.cases.get(id)?.fingerprint === fingerprint) shared++;
    }
    if (shared * 2 >= run.cases.size) return { past, snapshot };
  }
  return undefined;
}
