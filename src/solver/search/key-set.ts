const FIRST_SLOTS = 2048;
const GROWTH = 4;
const MOST_LOAD = 0.85;
/** Probing slows down long before a table is full, so a table that can still grow does so earlier. */
const GROWING_LOAD = 0.5;

/** A set of 64-bit keys, each given as two 32-bit halves. It starts small, so that clearing it costs next to nothing. */
export class KeySet {
  readonly capacity: number;
  /** The tables of all sizes, one after another. Memory that is never written costs nothing. */
  private readonly halves: Int32Array;
  private readonly sizes: number[] = [];
  private level = 0;
  private offset = 0;
  private mask = 0;
  private count = 0;
  private limit = 0;

  /** It takes up to 11 bytes for each slot. */
  constructor(mostSlots: number) {
    let slots = 2 ** Math.floor(Math.log2(Math.max(mostSlots, FIRST_SLOTS)));
    for (; slots >= FIRST_SLOTS; slots /= GROWTH) this.sizes.unshift(slots);
    this.halves = new Int32Array(2 * this.sizes.reduce((sum, size) => sum + size));
    this.capacity = Math.floor(MOST_LOAD * this.sizes[this.sizes.length - 1]);
    this.clear();
  }

  /** The caller must add no more once it is. */
  get isFull(): boolean {
    return this.count >= this.capacity;
  }

  get isHalfFull(): boolean {
    return 2 * this.count >= this.capacity;
  }

  clear(): void {
    this.startTable(0, 0);
  }

  /** Whether the key is new. */
  add(low: number, high: number): boolean {
    const { halves, offset, mask } = this;
    // Zero marks a free slot.
    const marked = low | 1;
    for (let slot = high & mask; ; slot = (slot + 1) & mask) {
      const at = offset + 2 * slot;
      if (halves[at] === marked && halves[at + 1] === high) return false;
      if (halves[at] !== 0) continue;
      halves[at] = marked;
      halves[at + 1] = high;
      if (++this.count === this.limit) this.grow();
      return true;
    }
  }

  private grow(): void {
    const { halves, offset } = this;
    const end = offset + 2 * this.sizes[this.level];
    this.startTable(this.level + 1, end);
    for (let at = offset; at < end; at += 2) if (halves[at] !== 0) this.add(halves[at], halves[at + 1]);
  }

  private startTable(level: number, offset: number): void {
    const slots = this.sizes[level];
    this.level = level;
    this.offset = offset;
    this.mask = slots - 1;
    this.count = 0;
    this.limit = level + 1 < this.sizes.length ? GROWING_LOAD * slots : -1;
    this.halves.fill(0, offset, offset + 2 * slots);
  }
}
