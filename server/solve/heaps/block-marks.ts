import { spend } from '../../theory/budget.js';
import loopBytes from './block-marks.wat';
import { LARGEST_SAMPLED } from './sparse-space.js';

/** How many totals the loop takes at once. */
export const BLOCK = 16;
export const BLOCKS = 4;
/** Every value is below this. */
export const LARGEST_BOUND = 1024;
/** The loop's offsets are multiples of this. The spare bytes end a scan, and spread the rows over the cache. */
export const ROW_LENGTH = LARGEST_BOUND + 64;

const RING_LENGTH = 2 * LARGEST_SAMPLED;
const LIST_PLACE = BLOCKS * BLOCK * ROW_LENGTH;
const RING_PLACE = LIST_PLACE + 8 * LARGEST_SAMPLED;
const PAGES = Math.ceil((RING_PLACE + 2 * (RING_LENGTH + BLOCK)) / 2 ** 16);

type Loop = (count: number, total: number, row: number) => void;

/** Marks the values of the splits that have a listed heap as a part, for a block of totals at once. */
export class BlockMarks {
  /** A row for each total, with 1 at each value found. */
  readonly rows: Uint8Array;
  /** Heaps and their values, in turn. */
  private readonly list: Int32Array;
  private listed = 0;
  /** The values of the latest heaps. Its start stands again at its end, so that a block is read in one piece. */
  private readonly ring: Uint16Array;
  private copied = 0;
  private readonly loop: Loop;

  /** Gives undefined where the address space is capped, since WebAssembly asks for gigabytes of it. */
  static create(): BlockMarks | undefined {
    try {
      return new BlockMarks(new WebAssembly.Memory({ initial: PAGES, maximum: PAGES }));
    } catch (error) {
      if (error instanceof RangeError) return undefined;
      throw error;
    }
  }

  private constructor(memory: WebAssembly.Memory) {
    this.rows = new Uint8Array(memory.buffer, 0, LIST_PLACE);
    this.list = new Int32Array(memory.buffer, LIST_PLACE, 2 * LARGEST_SAMPLED);
    this.ring = new Uint16Array(memory.buffer, RING_PLACE, RING_LENGTH + BLOCK);
    const layout = { memory, list: LIST_PLACE, ring: RING_PLACE, ringMask: RING_LENGTH - 1 };
    this.loop = new WebAssembly.Instance(new WebAssembly.Module(loopBytes), { layout }).exports.mark as Loop;
  }

  clearList(): void {
    this.listed = 0;
  }

  /** The heaps are different, and lie in `BLOCK..LARGEST_SAMPLED`. */
  addToList(heaps: Int32Array, values: Int32Array, start: number, end: number): void {
    for (let i = start; i < end; i++, this.listed++) {
      this.list[2 * this.listed] = heaps[i];
      this.list[2 * this.listed + 1] = values[i];
    }
  }

  /** Fills the rows of one slot, for the totals from `total` up. `total` is at most `known`, and close to it. */
  mark(slot: number, total: number, values: Int32Array, known: number): void {
    spend(this.listed >> 2);
    const { ring } = this;
    for (let heap = Math.max(this.copied, known - RING_LENGTH); heap < known; heap++) {
      const place = heap & (RING_LENGTH - 1);
      ring[place] = values[heap];
      if (place < BLOCK) ring[RING_LENGTH + place] = values[heap];
    }
    this.copied = known;
    const row = slot * BLOCK * ROW_LENGTH;
    this.rows.fill(0, row, row + BLOCK * ROW_LENGTH);
    if (this.listed > 0) this.loop(this.listed, total, row);
  }
}
