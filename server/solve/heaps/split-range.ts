import { SMALLEST_SAMPLED, type SparseSpace } from './sparse-space.js';
import { type Guard, type Marks, markConsecutive, markListed } from './split-loops.js';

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
  markRare(space: SparseSpace, sampledAhead: number | undefined, marks: Marks): void {
    const { total, from, to } = this;
    if (sampledAhead !== undefined) {
      this.sampled = sampledAhead;
      this.markListed(space, space.rareFrom(from), space.rareFrom(SMALLEST_SAMPLED), true, marks);
      this.markListed(space, space.rareFrom(space.largestSampled + 1), space.rareFrom(to + 1), true, marks);
    } else {
      this.sampled = this.holdsSample(space) ? 0 : space.sampleSize;
      this.markListed(space, space.rareFrom(from), space.rareFrom(to + 1), true, marks);
    }
    this.markListed(space, space.rareFrom(total - to), space.rareFrom(total - from + 1), false, marks);
  }

  /** Tries a few more splits: those of the sample first, if it lies within the range. */
  markRound(space: SparseSpace, marks: Marks): void {
    const start = this.sampled;
    this.sampled = Math.min(start + SPLITS_A_ROUND, space.sampleSize);
    if (start < this.sampled) this.markListed(space, start, this.sampled, true, marks);
    else this.markNext(SPLITS_A_ROUND, marks);
  }

  private holdsSample(space: SparseSpace): boolean {
    return this.from <= SMALLEST_SAMPLED && this.to >= space.largestSampled;
  }

  private markListed(space: SparseSpace, start: number, end: number, asFirst: boolean, marks: Marks): void {
    if (start < end) markListed(marks, space, start, end, this.total, asFirst, this.allowed);
  }

  /** Tries up to `count` more splits. */
  markNext(count: number, marks: Marks): void {
    const { total, from, allowed } = this;
    const end = Math.min(from + count, this.to + 1);
    this.from = end;
    markConsecutive(marks, from, end, total, allowed);
  }
}
