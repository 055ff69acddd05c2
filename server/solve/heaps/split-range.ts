import { SMALLEST_SAMPLED, type SparseSpace } from './sparse-space.js';
import type { Guard, SplitLoops } from './split-loops.js';

const SPLITS_A_ROUND = 128;

/** The splits `first + (total - first)` of one clause that are yet to be tried. */
export class SplitRange {
  total = 0;
  private from = 0;
  private to = -1;
  /** How much of the sample has been tried. */
  private sampled = 0;
  private allowed: Guard | undefined;

  set(total: number, from: number, to: number, allowed: Guard | undefined): void {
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

  repeats(other: SplitRange): boolean {
    const same = this.total === other.total && this.from === other.from && this.to === other.to;
    return same && other.allowed === undefined;
  }

  canLookAhead(space: SparseSpace): boolean {
    return this.allowed === undefined && this.holdsSample(space);
  }

  /** Tries every split that has a rare part, but for those of a lookahead that covers `sampledAhead` of the sample. */
  markRare(space: SparseSpace, sampledAhead: number | undefined, loops: SplitLoops, stamp: number): void {
    const { total, from, to } = this;
    if (sampledAhead !== undefined) {
      this.sampled = sampledAhead;
      this.markListed(space.rareFrom(from), space.rareFrom(SMALLEST_SAMPLED), true, loops, stamp);
      this.markListed(space.rareFrom(space.largestSampled + 1), space.rareFrom(to + 1), true, loops, stamp);
    } else {
      this.sampled = this.holdsSample(space) ? 0 : space.sampleSize;
      this.markListed(space.rareFrom(from), space.rareFrom(to + 1), true, loops, stamp);
    }
    this.markListed(space.rareFrom(total - to), space.rareFrom(total - from + 1), false, loops, stamp);
  }

  /** Tries a few more splits: those of the sample first, if it lies within the range. */
  markRound(space: SparseSpace, loops: SplitLoops, stamp: number): void {
    const start = this.sampled;
    this.sampled = Math.min(start + SPLITS_A_ROUND, space.sampleSize);
    if (start < this.sampled) this.markListed(start, this.sampled, true, loops, stamp);
    else this.markNext(SPLITS_A_ROUND, loops, stamp);
  }

  private holdsSample(space: SparseSpace): boolean {
    return this.from <= SMALLEST_SAMPLED && this.to >= space.largestSampled;
  }

  private markListed(start: number, end: number, asFirst: boolean, loops: SplitLoops, stamp: number): void {
    if (start === end) return;
    if (this.allowed === undefined) loops.ready(end - start).listed(start, end, this.total, stamp);
    else loops.ready(end - start).listedIf(start, end, this.total, stamp, this.allowed, asFirst);
  }

  /** Tries up to `count` more splits. */
  markNext(count: number, loops: SplitLoops, stamp: number): void {
    const { total, from, allowed } = this;
    const end = Math.min(from + count, this.to + 1);
    this.from = end;
    if (allowed === undefined) loops.ready(end - from).consecutive(from, end, total, stamp);
    else loops.ready(end - from).consecutiveIf(from, end, total, stamp, allowed);
  }
}
