import { type CacheContents, hasModelCache, openModelCache } from "../models/cache/model-cache.js";
import { cacheDirOf } from "../run/store/find-runs.js";

interface Pruning {
  unusedDays?: number;
  model?: string;
}

const DAY = 86_400_000;

/** What the cache under `out` holds, after removing the entries that meet every condition of `pruning`, if given. */
export async function manageCache(
  out: string,
  pruning?: Pruning,
): Promise<{ dir: string; removed: number; contents: CacheContents[] }> {
  const dir = cacheDirOf(out);
  if (!hasModelCache(dir)) return { dir, removed: 0, contents: [] };
  const cache = await openModelCache(dir);
  try {
    const usedBefore = Date.now() - (pruning?.unusedDays ?? 0) * DAY;
    const removed = pruning
      ? await cache.prune(({ model, usedAt }) => usedAt <= usedBefore && model === (pruning.model ?? model))
      : 0;
    return { dir, removed, contents: cache.contents() };
  } finally {
    await cache.close();
  }
}
