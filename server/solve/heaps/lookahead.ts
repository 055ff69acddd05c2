import { BLOCK, BLOCKS, BlockMarks, LARGEST_BOUND, ROW_LENGTH } from './block-marks.js';
import { SMALLEST_SAMPLED, type SparseSpace } from './sparse-space.js';

/** Totals this close to the heap lie in fewer blocks than are kept, so a heap never evicts a row that it uses. */
const MOST_TAKEN = (BLOCKS - 2) * BLOCK;
const SAMPLED_PER_VALUE = 4;
const FEWEST_SAMPLED = 128;

/**
 * A listed heap of at least `SMALLEST_SAMPLED` leaves a known heap in the next few totals too. So its splits are tried
 * for a block of totals at once, at a fraction of the cost, and clauses that meet the same total share the result.
 */
export class Lookahead {
  /** How much of the sample a row covers, beside the rare heaps in the sample's range. */
  sampled = 0;
  private marks: BlockMarks | undefined;
  /** The first total of the block in each slot. */
  private readonly firstTotals = new Int32Array(BLOCKS);
  private readonly rowsInUse: number[] = [];
  private inUse = 0;

  /** To be called when the colouring has changed. */
  reset(space: SparseSpace, bound: number): void {
    this.sampled = 0;
    if (!space.found || space.sampleSize < FEWEST_SAMPLED || bound > LARGEST_BOUND) return;
    this.marks ??= BlockMarks.create();
    if (this.marks === undefined) return;
    this.sampled = Math.min(space.sampleSize, SAMPLED_PER_VALUE * bound);
    this.firstTotals.fill(-1);
    const { heaps, values } = space;
    this.marks.clearList();
    this.marks.addToList(heaps, values, 0, this.sampled);
    this.marks.addToList(heaps, values, space.rareFrom(SMALLEST_SAMPLED), space.rareFrom(space.largestSampled + 1));
  }

  startHeap(): void {
    this.inUse = 0;
  }

  /** Counts the row of `total` among the options of heap `known`, if it can. */
  use(total: number, values: Int32Array, known: number, bound: number): boolean {
    if (this.marks === undefined || this.sampled === 0 || bound > LARGEST_BOUND) return false;
    if (total > known || total < known - MOST_TAKEN) return false;
    const row = total % (BLOCKS * BLOCK);
    const slot = Math.floor(row / BLOCK);
    const firstTotal = total - (total % BLOCK);
    if (this.firstTotals[slot] !== firstTotal) {
      this.marks.mark(slot, firstTotal, values, known);
      this.firstTotals[slot] = firstTotal;
    }
    this.rowsInUse[this.inUse++] = row * ROW_LENGTH;
    return true;
  }

  /** Skips, from `from` up, values that are in each row in use in turn. */
  skipFound(from: number): number {
    if (this.marks === undefined) return from;
    const { rows } = this.marks;
    let least = from;
    for (let i = 0; i < this.inUse; i++) {
      const row = this.rowsInUse[i];
      while (rows[row + least] === 1) least++;
    }
    return least;
  }
}
