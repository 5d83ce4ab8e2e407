import { setImmediate } from "node:timers/promises";

/** Padded length of a whole batch. Beyond it, a CPU gains no speed and only needs more memory. */
const BATCH_LENGTH = 1024;
/** Padding costs as much as text, so a batch's longest item is at most this many times its shortest. */
const SPREAD = 1.1;

interface Waiting<Item, Result> {
  item: Item;
  length: number;
  signal: AbortSignal;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers the items of concurrent callers, and runs those of like length together, one batch at a time. */
export function batchByLength<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item, length: number, signal: AbortSignal) => Promise<Result> {
  let waiting: Waiting<Item, Result>[] = [];
  let queue = Promise.resolve();

  async function drain(): Promise<void> {
    await setImmediate();
    const round = waiting;
    waiting = [];
    for (const batch of inBatches(round)) {
      for (const { signal, reject } of batch) if (signal.aborted) reject(signal.reason);
      const live = batch.filter(({ signal }) => !signal.aborted);
      if (live.length === 0) continue;
      try {
        const results = await run(live.map(({ item }) => item));
        for (const [place, result] of results.entries()) live[place]?.resolve(result);
      } catch (error) {
        for (const { reject } of live) reject(error);
      }
      // Inference blocks the thread, so let timers and signals in between batches.
      await setImmediate();
    }
  }

  return (item, length, signal) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, length, signal, resolve, reject }) === 1) queue = queue.then(drain);
    });
}

function* inBatches<Item extends { length: number }>(items: Item[]): Iterable<Item[]> {
  let batch: Item[] = [];
  for (const item of items.toSorted((a, b) => a.length - b.length)) {
    const shortest = batch[0];
    if (shortest && (item.length > shortest.length * SPREAD || item.length * (batch.length + 1) > BATCH_LENGTH)) {
      yield batch;
      batch = [];
    }
    batch.push(item);
  }
  yield batch;
}
