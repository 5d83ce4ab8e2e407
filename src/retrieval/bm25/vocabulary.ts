/**
 * Numbers terms from 0. Chinese text has millions of distinct pairs of characters, on which a Map is several times
 * slower, so a term of two characters is packed into one integer and kept in a hash table of typed slots.
 */
export class Vocabulary {
  size = 0;
  private readonly words = new Map<string, number>();
  /** A packed term, then its number. No term packs to 0, which marks a free slot. */
  private slots = new Int32Array(2 ** 10);
  private pairs = 0;

  find(term: string): number | undefined {
    if (term.length !== 2) return this.words.get(term);
    const slot = this.slotOf(pack(term));
    return this.slots[slot] === 0 ? undefined : this.slots[slot + 1];
  }

  add(term: string): number {
    const known = this.find(term);
    if (known !== undefined) return known;
    if (term.length !== 2) this.words.set(term, this.size);
    else {
      if (++this.pairs * 4 > this.slots.length) this.grow();
      this.put(pack(term), this.size);
    }
    return this.size++;
  }

  private put(key: number, id: number): void {
    const slot = this.slotOf(key);
    this.slots[slot] = key;
    this.slots[slot + 1] = id;
  }

  /** The slot that holds `key`, or the free one that would. */
  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = (Math.imul(key, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    while (slots[slot] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    for (let slot = 0; slot < old.length; slot += 2) {
      const key = old[slot];
      if (key) this.put(key, old[slot + 1] ?? 0);
    }
  }
}

function pack(term: string): number {
  return (term.charCodeAt(0) << 16) | term.charCodeAt(1);
}
