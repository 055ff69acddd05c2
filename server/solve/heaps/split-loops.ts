// The loops that try the splits of one heap. Ends are exclusive.

import { spend } from '../../theory/budget.js';
import type { SparseSpace } from './sparse-space.js';

export type Guard = (first: number) => boolean;

/** The values of the heaps so far. `seen` holds `stamp` at the value of each option found of the next heap. */
export interface Marks {
  readonly values: Int32Array;
  readonly seen: Int32Array;
  readonly stamp: number;
}

/** Marks the splits of `total` whose first part is in `from..end`. A guard is asked only about a new value. */
export function markConsecutive(marks: Marks, from: number, end: number, total: number, allowed?: Guard): void {
  spend((end - from) >> 4);
  const { values, seen, stamp } = marks;
  let first = from | 0;
  // Each pass checks the arrays afresh, so several splits share one.
  for (; allowed === undefined && first < end - 7; first = (first + 8) | 0) {
    const second = (total - first) | 0;
    seen[values[first] ^ values[second]] = stamp | 0;
    seen[values[(first + 1) | 0] ^ values[(second - 1) | 0]] = stamp | 0;
    seen[values[(first + 2) | 0] ^ values[(second - 2) | 0]] = stamp | 0;
    seen[values[(first + 3) | 0] ^ values[(second - 3) | 0]] = stamp | 0;
    seen[values[(first + 4) | 0] ^ values[(second - 4) | 0]] = stamp | 0;
    seen[values[(first + 5) | 0] ^ values[(second - 5) | 0]] = stamp | 0;
    seen[values[(first + 6) | 0] ^ values[(second - 6) | 0]] = stamp | 0;
    seen[values[(first + 7) | 0] ^ values[(second - 7) | 0]] = stamp | 0;
  }
  for (; first < end; first++) {
    const value = values[first] ^ values[total - first];
    if (allowed === undefined || (seen[value] !== stamp && allowed(first))) seen[value] = stamp;
  }
}

/** The same for the splits that have one of the listed heaps numbered `from..end` as their first or second part. */
export function markListed(
  marks: Marks,
  { heaps, values: heapValues }: SparseSpace,
  from: number,
  end: number,
  total: number,
  asFirst: boolean,
  allowed?: Guard,
): void {
  spend((end - from) >> 4);
  const { values, seen, stamp } = marks;
  let i = from | 0;
  for (; allowed === undefined && i + 3 < end; i += 4) {
    const a = heapValues[i] ^ values[(total - heaps[i]) | 0];
    const b = heapValues[(i + 1) | 0] ^ values[(total - heaps[(i + 1) | 0]) | 0];
    const c = heapValues[(i + 2) | 0] ^ values[(total - heaps[(i + 2) | 0]) | 0];
    const d = heapValues[(i + 3) | 0] ^ values[(total - heaps[(i + 3) | 0]) | 0];
    seen[a] = seen[b] = seen[c] = seen[d] = stamp | 0;
  }
  for (; i < end; i++) {
    const other = total - heaps[i];
    const value = heapValues[i] ^ values[other];
    if (allowed === undefined || (seen[value] !== stamp && allowed(asFirst ? heaps[i] : other))) seen[value] = stamp;
  }
}
