import type { Integer } from '../../theory/index.js';
import { GrundyTable } from './grundy-table.js';
import type { HeapRule, Period, Regularity } from './heap-rule.js';
import { findPeriod, observedPeriod } from './periods.js';

const FIRST_ATTEMPT = 64;

export interface PeriodProgress {
  /** No period is proved by this many heaps. */
  readonly heaps: number;
  readonly observed?: Period;
}

/**
 * The Grundy values of a heap game, computed as far as they are asked for or until a period is proved. Any method may
 * throw `NotDescending`, or whatever the rule or the budget throws; the values found so far are kept.
 */
export class GrundySequence {
  private readonly table: GrundyTable;
  private proved: Period | undefined;
  /** How many heaps must be known before the next attempt at a proof. */
  private nextAttempt = FIRST_ATTEMPT;

  constructor(
    rule: HeapRule,
    private readonly regularity?: Regularity,
  ) {
    this.table = new GrundyTable(rule);
  }

  /** How many heaps, from 0 up, have been computed. */
  get known(): number {
    return this.table.known;
  }

  grundy(heap: Integer): number {
    if (heap < 0) throw new RangeError('A heap is not negative');
    const period = this.advanceTo(Number(heap) + 1);
    if (period === undefined || heap < this.known) return this.table.values[Number(heap)];
    const { start, length } = period;
    const offset = typeof heap === 'number' ? (heap - start) % length : (heap - BigInt(start)) % BigInt(length);
    return this.table.values[start + Number(offset)];
  }

  /** Goes on until a period is proved or the budget throws, and reports each time the heaps have doubled. */
  period(onProgress?: (progress: PeriodProgress) => void): Period {
    for (let heaps = Math.max(FIRST_ATTEMPT, this.known); ; heaps *= 2) {
      const period = this.advanceTo(heaps);
      if (period !== undefined) return period;
      onProgress?.({ heaps, observed: observedPeriod(this.table.values.subarray(0, heaps)) });
    }
  }

  /** Computes `count` heaps, or fewer if they prove a period. */
  private advanceTo(count: number): Period | undefined {
    const { table, regularity } = this;
    while (this.proved === undefined) {
      table.extendTo(Math.min(count, this.nextAttempt));
      if (table.known < this.nextAttempt) break;
      const { values, known } = table;
      this.proved = regularity && findPeriod((heap) => values[heap], known, regularity);
      // An attempt takes linear time. Heaps that split cost more than that, so they are worth trying more often.
      this.nextAttempt = regularity?.splits ? known + (known >> 1) : 2 * known;
    }
    return this.proved;
  }
}
