import {
  findPeriod,
  observedPeriod,
  type Period,
  type PeriodProgress,
  type Regularity,
} from '../../solve/heaps/index.js';
import { spend } from '../../theory/budget.js';
import type { Integer } from '../../theory/index.js';
import { remainder, subtract } from '../model/runtime/integers.js';

const FIRST_ATTEMPT = 32;

/** Something that a search tells of each heap, such as its value or who wins, kept from heap 0 until it repeats. */
export class HeapSequence {
  private readonly entries: number[] = [];
  private proved?: Period;
  private nextAttempt = FIRST_ATTEMPT;

  constructor(
    private readonly compute: (heap: number) => number,
    private readonly regularity: Regularity | undefined,
  ) {}

  at(heap: Integer): number {
    const period = this.advanceTo(Number(heap) + 1);
    if (!period || heap < this.entries.length) return this.entries[Number(heap)];
    return this.entries[period.start + Number(remainder(subtract(heap, period.start), period.length))];
  }

  /** Goes on until a period is proved or the budget throws. */
  period(onProgress: (progress: PeriodProgress) => void): Period {
    for (let heaps = FIRST_ATTEMPT; ; heaps *= 2) {
      const period = this.advanceTo(heaps);
      if (period) return period;
      onProgress({ heaps, observed: observedPeriod(this.entries.slice(0, heaps)) });
    }
  }

  private advanceTo(count: number): Period | undefined {
    const { entries, regularity } = this;
    while (!this.proved && entries.length < count) {
      spend(4);
      entries.push(this.compute(entries.length));
      if (entries.length < this.nextAttempt) continue;
      this.proved = regularity && findPeriod((heap) => entries[heap], entries.length, regularity);
      this.nextAttempt = 2 * entries.length;
    }
    return this.proved;
  }
}
