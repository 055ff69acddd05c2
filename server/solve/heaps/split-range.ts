import { spend } from '../../theory/budget.js';
import type { SparseSpace } from './sparse-space.js';

/** Up to this total every split is put to its guard, so that a faulty guard shows. */
const ALWAYS_GUARDED = 256;

/** The splits `first + (total - first)` of one clause. Their values are marked by writing `stamp` into `seen`. */
export class SplitRange {
  total = 0;
  /** The first parts not yet tried. */
  private from = 0;
  private to = -1;
  private allowed: ((first: number) => boolean) | undefined;

  set(total: number, from: number, to: number, allowed: ((first: number) => boolean) | undefined): void {
    this.total = total;
    this.allowed = allowed;
    // With no guard, a split and its mirror image are one move.
    const folds = allowed === undefined;
    this.from = folds ? Math.min(from, total - to) : from;
    this.to = folds ? Math.min(to, total - from, total >> 1) : to;
  }

  get untried(): number {
    return this.to - this.from + 1;
  }

  /** Tries every split that has a rare part. */
  markRare(space: SparseSpace, values: Int32Array, seen: Int32Array, stamp: number): void {
    const { total, from, to, allowed } = this;
    const { heaps, values: rareValues } = space;
    for (let mirrored = 0; mirrored < 2; mirrored++) {
      const start = space.countBelow(mirrored === 0 ? from : total - to);
      const end = space.countBelow(1 + (mirrored === 0 ? to : total - from));
      spend((end - start) >> 4);
      if (allowed === undefined) {
        markListed(heaps, rareValues, start, end, total, values, seen, stamp);
        continue;
      }
      for (let i = start; i < end; i++) {
        const value = rareValues[i] ^ values[total - heaps[i]];
        if (seen[value] !== stamp && allowed(mirrored === 0 ? heaps[i] : total - heaps[i])) seen[value] = stamp;
      }
    }
  }

  /** Tries up to `count` more splits. */
  markNext(count: number, values: Int32Array, seen: Int32Array, stamp: number): void {
    const { total, from, allowed } = this;
    const end = Math.min(from + count, this.to + 1);
    spend((end - from) >> 4);
    this.from = end;
    if (allowed === undefined) {
      markConsecutive(from, end, total, values, seen, stamp);
      return;
    }
    for (let first = from; first < end; first++) {
      const value = values[first] ^ values[total - first];
      if ((seen[value] !== stamp || total <= ALWAYS_GUARDED) && allowed(first)) seen[value] = stamp;
    }
  }
}

// Nearly all the time goes in these two loops. Unrolling them shares the engine's checks on each array.

function markListed(
  heaps: Int32Array,
  rareValues: Int32Array,
  start: number,
  end: number,
  total: number,
  values: Int32Array,
  seen: Int32Array,
  stamp: number,
): void {
  let i = start;
  for (; i + 3 < end; i += 4) {
    seen[rareValues[i] ^ values[total - heaps[i]]] = stamp;
    seen[rareValues[i + 1] ^ values[total - heaps[i + 1]]] = stamp;
    seen[rareValues[i + 2] ^ values[total - heaps[i + 2]]] = stamp;
    seen[rareValues[i + 3] ^ values[total - heaps[i + 3]]] = stamp;
  }
  for (; i < end; i++) seen[rareValues[i] ^ values[total - heaps[i]]] = stamp;
}

function markConsecutive(
  from: number,
  end: number,
  total: number,
  values: Int32Array,
  seen: Int32Array,
  stamp: number,
): void {
  let first = from;
  for (; first + 3 < end; first += 4) {
    const second = total - first;
    seen[values[first] ^ values[second]] = stamp;
    seen[values[first + 1] ^ values[second - 1]] = stamp;
    seen[values[first + 2] ^ values[second - 2]] = stamp;
    seen[values[first + 3] ^ values[second - 3]] = stamp;
  }
  for (; first < end; first++) seen[values[first] ^ values[total - first]] = stamp;
}
