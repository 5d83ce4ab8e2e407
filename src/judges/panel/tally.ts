/** Decides a panel's ballots on one question, and keeps count of the votes that lost. */
export class Tally {
  private cast = 0;
  private lost = 0;
  private narrowest = 1;

  /** True when more than half say so: a tie is a no. */
  carries(votes: readonly boolean[]): boolean {
    const ayes = votes.filter(Boolean).length;
    const carried = ayes * 2 > votes.length;
    const won = carried ? ayes : votes.length - ayes;
    this.cast += votes.length;
    this.lost += votes.length - won;
    if (votes.length > 0) this.narrowest = Math.min(this.narrowest, won / votes.length);
    return carried;
  }

  /** For a side question, on which members nearly always agree: counting that would water the disagreement down. */
  carriesAside(votes: readonly boolean[]): boolean {
    return new Set(votes).size === 1 ? votes.includes(true) : this.carries(votes);
  }

  /** The panel is as sure as its closest ballot, since any one ballot can decide the case. */
  result(): { disagreement: number; confidence: number } {
    return { disagreement: this.cast > 0 ? this.lost / this.cast : 0, confidence: this.narrowest };
  }
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.length > 0 ? items.filter(holds).length / items.length : 1;
}

/** The middle item by `score`; of two in the middle, the lower. */
export function medianBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const middle = items.toSorted((a, b) => score(a) - score(b))[(items.length - 1) >> 1];
  if (middle === undefined) throw new Error("A median needs at least one item.");
  return middle;
}
