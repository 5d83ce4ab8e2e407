import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../errors.js";

type Entry = [usedAt: number, model: string, value: string | Uint8Array];

export interface CacheContents {
  model: string;
  entries: number;
  bytes: number;
  lastUsed: Date;
}

/** Valid replies and vectors on disk. Any number of processes can use it at once. */
export interface ModelCache {
  get(key: string): unknown;
  set(key: string, model: string, value: string | Uint8Array): Promise<void>;
  contents(): CacheContents[];
  /** Removes the entries that `matches`, and returns how many. */
  prune(matches: (entry: { model: string; usedAt: number }) => boolean): Promise<number>;
  close(): Promise<void>;
}

const DAY = 86_400_000;

export function hasModelCache(dir: string): boolean {
  return existsSync(join(dir, "data.mdb"));
}

export async function openModelCache(dir: string): Promise<ModelCache> {
  const { open } = await import("lmdb");
  let db: ReturnType<typeof open<Entry, string>>;
  try {
    mkdirSync(dir, { recursive: true });
    // With batching by event turn, a failed write rejects a promise that nobody can reach, which ends the process.
    db = open<Entry, string>({ path: dir, noSubdir: false, eventTurnBatching: false });
  } catch (error) {
    throw new InputError(`The cache in ${dir} cannot be opened (${messageOf(error)}). Delete it, or use --no-cache.`);
  }

  let isFull = false;
  async function set(key: string, model: string, value: string | Uint8Array): Promise<void> {
    if (isFull) return;
    try {
      await db.put(key, [Date.now(), model, value]);
    } catch (error) {
      // On a full disk the reply is still good, and is lost to the cache alone. lmdb rejects a second promise too.
      isFull = true;
      Object(error).commitError?.catch(() => {});
    }
  }

  return {
    set,
    get(key) {
      const entry = db.get(key);
      if (!entry) return undefined;
      const [usedAt, model, value] = entry;
      // Pruning goes by last use, which need not be known to better than a day.
      if (Date.now() - usedAt > DAY) void set(key, model, value);
      return value;
    },
    contents() {
      const models = new Map<string, CacheContents>();
      for (const { value: entry } of db.getRange()) {
        const [usedAt, model, value] = entry;
        const total = models.get(model) ?? { model, entries: 0, bytes: 0, lastUsed: new Date(usedAt) };
        total.entries++;
        total.bytes += Buffer.byteLength(value);
        if (usedAt > total.lastUsed.getTime()) total.lastUsed = new Date(usedAt);
        models.set(model, total);
      }
      return [...models.values()].sort((a, b) => b.bytes - a.bytes);
    },
    async prune(matches) {
      const doomed = db.getRange().filter(({ value: [usedAt, model] }) => matches({ model, usedAt }));
      const keys = [...doomed.map(({ key }) => key)];
      await db.transaction(() => {
        for (const key of keys) db.removeSync(key);
      });
      return keys.length;
    },
    // After a failed write, closing would wait for it for ever.
    close: async () => (isFull ? undefined : db.close()),
  };
}
