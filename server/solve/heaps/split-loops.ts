// The loops that try the splits of one heap.

import { spend } from '../../theory/budget.js';

export type Guard = (first: number) => boolean;

/** Each marks the value of some splits of `total`, by writing `stamp` into `seen`. Ends are exclusive. */
interface Loops {
  /** The splits whose first part is in `from..end`. */
  consecutive(from: number, end: number, total: number, stamp: number): void;
  /** The splits that have one of the listed heaps numbered `from..end` as a part. */
  listed(from: number, end: number, total: number, stamp: number): void;
  /** A guard is asked only about a split that would add a value. */
  consecutiveIf(from: number, end: number, total: number, stamp: number, allowed: Guard): void;
  listedIf(from: number, end: number, total: number, stamp: number, allowed: Guard, asFirst: boolean): void;
}

/** Compiled afresh from its own text, so it must refer to nothing outside itself. */
function loopsOver(values: Int32Array, seen: Int32Array, heaps: Int32Array, heapValues: Int32Array): Loops {
  return {
    consecutive(from, end, total, stamp): void {
      let first = from | 0;
      for (; first + 3 < end; first += 4) {
        const second = (total - first) | 0;
        const a = values[first] ^ values[second];
        const b = values[(first + 1) | 0] ^ values[(second - 1) | 0];
        const c = values[(first + 2) | 0] ^ values[(second - 2) | 0];
        const d = values[(first + 3) | 0] ^ values[(second - 3) | 0];
        seen[a] = seen[b] = seen[c] = seen[d] = stamp | 0;
      }
      for (; first < end; first++) seen[values[first] ^ values[total - first]] = stamp;
    },
    listed(from, end, total, stamp): void {
      let i = from | 0;
      for (; i + 3 < end; i += 4) {
        const a = heapValues[i] ^ values[(total - heaps[i]) | 0];
        const b = heapValues[(i + 1) | 0] ^ values[(total - heaps[(i + 1) | 0]) | 0];
        const c = heapValues[(i + 2) | 0] ^ values[(total - heaps[(i + 2) | 0]) | 0];
        const d = heapValues[(i + 3) | 0] ^ values[(total - heaps[(i + 3) | 0]) | 0];
        seen[a] = seen[b] = seen[c] = seen[d] = stamp | 0;
      }
      for (; i < end; i++) seen[heapValues[i] ^ values[total - heaps[i]]] = stamp;
    },
    consecutiveIf(from, end, total, stamp, allowed): void {
      for (let first = from; first < end; first++) {
        const value = values[first] ^ values[total - first];
        if (seen[value] !== stamp && allowed(first)) seen[value] = stamp;
      }
    },
    listedIf(from, end, total, stamp, allowed, asFirst): void {
      for (let i = from; i < end; i++) {
        const other = total - heaps[i];
        const value = heapValues[i] ^ values[other];
        if (seen[value] !== stamp && allowed(asFirst ? heaps[i] : other)) seen[value] = stamp;
      }
    },
  };
}

/** About as many splits as can be tried in the time that compiling takes. */
const SPLITS_BEFORE_COPY = 1 << 20;
let copiesMade = 0;

/**
 * The loops over one set of arrays. V8 takes captured arrays as constants, which makes these loops much
 * faster, only in a function that has a single closure. So once they have done enough work they get their own copy.
 */
export class SplitLoops {
  private readonly arrays: Parameters<typeof loopsOver>;
  private loops: Loops;
  private untilCopy = SPLITS_BEFORE_COPY;

  constructor(...arrays: Parameters<typeof loopsOver>) {
    this.arrays = arrays;
    this.loops = loopsOver(...arrays);
  }

  areOver(values: Int32Array, seen: Int32Array, heaps: Int32Array): boolean {
    const { arrays } = this;
    return arrays[0] === values && arrays[1] === seen && arrays[2] === heaps;
  }

  /** Pays for trying this many splits. */
  ready(splits: number): Loops {
    spend(splits >> 4);
    if (this.untilCopy >= 0) {
      this.untilCopy -= splits;
      // The number keeps V8 from sharing the code of equal texts.
      if (this.untilCopy < 0) this.loops = new Function(`return ${loopsOver} // ${copiesMade++}`)()(...this.arrays);
    }
    return this.loops;
  }
}
