import type { Part } from './part.js';
import type { Pool } from './pool.js';

/** Decides which part runs when, and on which worker. */
export interface Policy {
  readonly pool: Pool;
  /** The part waits for a run. Called again for a waiting part when it becomes urgent. */
  enqueue(part: Part): void;
  withdraw(part: Part): void;
  /** Starts and pauses parts. Gives the delay in ms after which it must be called again if nothing else happens. */
  dispatch(): number;
  /** How many more parts with this memory limit could run now, each on a core of its own. */
  idleCores(megabytes: number): number;
  warmUp(megabytes: number): void;
  endWorkers(): void;
}

export const NEVER = Number.POSITIVE_INFINITY;

export function firstOf<Item>(items: ReadonlySet<Item>): Item | undefined {
  return items.values().next().value;
}
