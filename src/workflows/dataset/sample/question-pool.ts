import type { Case } from "../../../dataset/case.js";
import { meaningKey } from "../../../dataset/near-duplicates.js";

export interface Pick {
  /** Its place in the log. */
  index: number;
  /** A random number. The lowest are sampled. */
  lot: number;
  item: Case;
}

/**
 * The different questions with the lowest lots. Each time that a question is asked draws a lot,
 * so a frequent one is likelier to be kept, and is kept once.
 */
export class QuestionPool {
  private picks = new Map<string, Pick>();
  private highestLot = 1;

  constructor(private readonly capacity: number) {}

  offer(lot: number, index: number, makeCase: () => Case): void {
    if (lot >= this.highestLot) return;
    const item = makeCase();
    const key = meaningKey(item);
    if (lot >= (this.picks.get(key)?.lot ?? 1)) return;
    // Copies, since a slice of the log's text would keep its whole block in memory.
    this.picks.set(structuredClone(key), { index, lot, item: structuredClone(item) });
    if (this.picks.size < 2 * this.capacity) return;
    const kept = [...this.picks].sort(([, a], [, b]) => a.lot - b.lot).slice(0, this.capacity);
    this.picks = new Map(kept);
    this.highestLot = kept.at(-1)?.[1].lot ?? 1;
  }

  /** Lowest lot first. */
  drawn(): Pick[] {
    return [...this.picks.values()].sort((a, b) => a.lot - b.lot);
  }
}
