import { fisherExact } from "../../stats/fisher-exact.js";
import { ALPHA, holm } from "../../stats/holm.js";
import type { Cluster } from "./comparison.js";
import type { Pair } from "./pair-cases.js";
import { isDecided } from "./snapshot.js";

/** The categories and tags whose passing cases broke more often than chance would have it, clearest first. */
export function findClusters(pairs: Pair[]): Cluster[] {
  const groups = new Map<string, Omit<Cluster, "adjustedP">>();
  const all = { hits: 0, of: 0 };
  for (const { before, after } of pairs) {
    if (before.result !== "pass" || !isDecided(after.result)) continue;
    const broke = Number(after.result !== "pass");
    const count = (field: Cluster["field"], value: string): void => {
      const group = groups.get(field + value) ?? { field, value, broken: 0, of: 0 };
      groups.set(field + value, group);
      group.broken += broke;
      group.of++;
    };
    count("category", after.category);
    for (const tag of new Set(after.tags)) count("tag", tag);
    all.hits += broke;
    all.of++;
  }
  const candidates = [...groups.values()].filter(({ of }) => of > 1 && of < all.of);
  const adjusted = holm(candidates.map(({ broken, of }) => fisherExact({ hits: broken, of }, all)));
  return candidates
    .map((group, index) => ({ ...group, adjustedP: adjusted[index] ?? 1 }))
    .filter(({ adjustedP }) => adjustedP <= ALPHA)
    .sort((a, b) => a.adjustedP - b.adjustedP);
}
