// The sparse-space method. Colour each heap by the parity of some bits of its Grundy value, and perhaps of its size.
// In many splitting games one colour is rare. Two heaps of the common colour add to a value of even parity, so the
// splits with a rare part give every value of odd parity; the others need trying only while the mex is even.
// Any colouring gives exact results: a good one only makes them fast.

import { grown } from '../../theory/arrays.js';
import { reserve, spend } from '../../theory/budget.js';

/** With more rare heaps than this share, trying every split is as fast. */
const LARGEST_RARE_SHARE = 0.2;
const RARE_START = 1 << 12;
/** Rules often forbid very small parts. */
export const SMALLEST_SAMPLED = 16;
export const LARGEST_SAMPLED = 1 << 16;

/** Sets of parities, as bits. */
export const EVEN = 1;
export const ODD = 2;

function parity(bits: number): number {
  let folded = bits ^ (bits >>> 16);
  folded ^= folded >>> 8;
  folded ^= folded >>> 4;
  return (0x6996 >>> (folded & 15)) & 1;
}

/** What the colour is read from. The key of a sum of heaps is the xor of theirs. */
function keyOf(value: number, size: number): number {
  return (value << 1) | (size & 1);
}

export class SparseSpace {
  /** Listed heaps and their values: a sample of common heaps from 0, and the rare heaps, ascending, from `RARE_START`. */
  heaps = new Int32Array(0);
  values = new Int32Array(0);
  sampleSize = 0;
  largestSampled = 0;
  rareCount = 0;
  /** The bits of the key that give the colour; none while no colouring is worth using. */
  private mask = 0;
  private rareColour = 0;

  get found(): boolean {
    return this.mask !== 0;
  }

  /**
   * Takes the colouring with fewest rare heaps, if that is few enough. Values are below `bound`, a power of two.
   * `removals` has the parities of the amounts that splitting moves take.
   */
  recolour(values: Int32Array, bound: number, removals: number): void {
    const excess = excessOfEven(values, 2 * bound);
    let [bestMask, bestColour, fewest] = [0, 0, LARGEST_RARE_SHARE * values.length];
    for (let mask = 1; mask < excess.length; mask++) {
      // The colouring helps only if a common heap's value is one that two common parts cannot add to.
      const readsSize = (mask & 1) === 1;
      if (readsSize && removals === (EVEN | ODD)) continue;
      const colour = readsSize && removals === ODD ? 1 : 0;
      const rare = (values.length + (colour === 0 ? excess[mask] : -excess[mask])) / 2;
      if (rare < fewest) [bestMask, bestColour, fewest] = [mask, colour, rare];
    }
    // Nothing after this can throw, so the lists always match the colouring.
    if (bestMask !== 0) this.makeRoom(fewest);
    [this.mask, this.rareColour, this.rareCount] = [bestMask, bestColour, 0];
    if (bestMask === 0) return;
    for (let heap = 0; heap < values.length; heap++) this.note(heap, values[heap]);
    this.takeSample(values, bound);
  }

  /** To be told of each heap in turn. */
  note(heap: number, value: number): void {
    if (this.mask === 0 || !this.isRare(heap, value)) return;
    this.makeRoom(this.rareCount + 1);
    this.heaps[RARE_START + this.rareCount] = heap;
    this.values[RARE_START + this.rareCount++] = value;
  }

  /** Whether two common heaps whose sizes add to `total` could have values that add to `value`. */
  mayHide(value: number, total: number): boolean {
    return parity(keyOf(value, total) & this.mask) === 0;
  }

  /** Where the rare heaps from `heap` up are listed. */
  rareFrom(heap: number): number {
    let low = RARE_START;
    let high = RARE_START + this.rareCount;
    if (high === low || this.heaps[high - 1] < heap) return high;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.heaps[middle] < heap) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private isRare(heap: number, value: number): boolean {
    return parity(keyOf(value, heap) & this.mask) === this.rareColour;
  }

  private makeRoom(rareCount: number): void {
    if (RARE_START + rareCount <= this.heaps.length) return;
    [this.heaps, this.values] = [grown(this.heaps, RARE_START + rareCount), grown(this.values, RARE_START + rareCount)];
  }

  /** Takes a heap of each common value in turn. Such parts give all the even values far sooner than consecutive ones. */
  private takeSample(values: Int32Array, bound: number): void {
    this.largestSampled = Math.min(Math.floor(0.45 * values.length), LARGEST_SAMPLED);
    const counts = new Int32Array(bound);
    const turns: number[][] = [];
    for (let heap = SMALLEST_SAMPLED; heap <= this.largestSampled; heap++) {
      if (this.isRare(heap, values[heap])) continue;
      const turn = counts[values[heap]]++;
      if (turn === turns.length) turns.push([]);
      turns[turn].push(heap);
    }
    this.sampleSize = 0;
    for (const turn of turns) {
      for (let i = 0; i < turn.length && this.sampleSize < RARE_START; i++) {
        this.heaps[this.sampleSize] = turn[i];
        this.values[this.sampleSize++] = values[turn[i]];
      }
    }
  }
}

/** For every mask at once, how many more heaps have even parity than odd: a Walsh-Hadamard transform. */
function excessOfEven(values: Int32Array, keys: number): Int32Array {
  reserve(4 * keys);
  spend((values.length >> 2) + keys);
  const excess = new Int32Array(keys);
  for (let heap = 0; heap < values.length; heap++) excess[keyOf(values[heap], heap)]++;
  for (let bit = 1; bit < keys; bit <<= 1) {
    for (let key = 0; key < keys; key++) {
      if ((key & bit) !== 0) continue;
      const without = excess[key];
      excess[key] = without + excess[key | bit];
      excess[key | bit] = without - excess[key | bit];
    }
  }
  return excess;
}
