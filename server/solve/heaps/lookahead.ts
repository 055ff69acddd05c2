import { SMALLEST_SAMPLED, type SparseSpace } from './sparse-space.js';
import type { SplitLoops } from './split-loops.js';

const LARGEST_BOUND = 1024;
/** Room for every value, and an odd size that spreads the rows over the processor's cache. */
export const ROW_LENGTH = LARGEST_BOUND + 136;
const BLOCKS = 4;
/** Totals this close to the heap lie in fewer blocks than are kept, so a heap never evicts a row that it uses. */
const MOST_TAKEN = 16;
const MOST_SAMPLED = 1024;
const FEWEST_RARE = 128;

/**
 * A listed heap of at least `SMALLEST_SAMPLED` leaves a known heap in the next few totals too. So its splits are tried
 * for a block of eight totals at once, at half the cost, and clauses that meet the same total share the result.
 */
export class Lookahead {
  /** A row for each total, holding its block's stamp at each value found. */
  rows = new Int32Array(0);
  /** How much of the sample a row covers, beside the rare heaps in the sample's range. */
  sampled = 0;
  private readonly blocks = new Int32Array(BLOCKS);
  private readonly stamps = new Int32Array(BLOCKS);
  private lastStamp = 0;
  private readonly totalsInUse: number[] = [];
  private inUse = 0;

  /** To be called when the colouring has changed. */
  reset(space: SparseSpace, bound: number): void {
    this.blocks.fill(-1);
    const pays = space.rareCount >= FEWEST_RARE && bound <= LARGEST_BOUND;
    this.sampled = pays ? Math.min(space.sampleSize, 4 * bound, MOST_SAMPLED) : 0;
    if (pays && this.rows.length === 0) this.rows = new Int32Array(8 * BLOCKS * ROW_LENGTH);
  }

  startHeap(): void {
    this.inUse = 0;
  }

  serves(total: number, heap: number, bound: number): boolean {
    return this.sampled > 0 && bound <= LARGEST_BOUND && total <= heap && total >= heap - MOST_TAKEN;
  }

  /** Counts the row of `total` among the options of the heap in hand. */
  use(total: number, space: SparseSpace, loops: SplitLoops): void {
    const slot = (total >> 3) % BLOCKS;
    if (this.blocks[slot] !== total >> 3) {
      const start = space.rareFrom(SMALLEST_SAMPLED);
      const end = space.rareFrom(space.largestSampled + 1);
      const ready = loops.ready(4 * (end - start + this.sampled));
      const stamp = ++this.lastStamp;
      ready.listedBlock(start, end, total & ~7, stamp, 8 * slot * ROW_LENGTH);
      ready.listedBlock(0, this.sampled, total & ~7, stamp, 8 * slot * ROW_LENGTH);
      this.blocks[slot] = total >> 3;
      this.stamps[slot] = stamp;
    }
    this.totalsInUse[this.inUse++] = total;
  }

  /** Skips, from `from` up, values that are in each row in use in turn. */
  skipFound(from: number): number {
    const { rows } = this;
    let least = from;
    for (let i = 0; i < this.inUse; i++) {
      const row = this.totalsInUse[i] % (8 * BLOCKS);
      const stamp = this.stamps[row >> 3];
      while (rows[row * ROW_LENGTH + least] === stamp) least++;
    }
    return least;
  }
}
