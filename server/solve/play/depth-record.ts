import type { Term } from '../space.js';

/** The end of the line of play that a search is following, and how many moves lead there. */
export interface Deepest {
  readonly terms: readonly Term[];
  readonly depth: number;
}

interface Descent {
  deepest(): Deepest;
}

let current: Descent | undefined;

/** Runs a search. If it is interrupted, it stays on record. */
export function descend<Result>(descent: Descent, work: () => Result): Result {
  const outer = current;
  current = descent;
  const result = work();
  current = outer;
  return result;
}

/** Where the search in hand has got to, or else the last one that was interrupted. */
export function deepestPosition(): Deepest | undefined {
  return current?.deepest();
}

/** To be called before a new question, so that an old search is not blamed for it. */
export function forgetDeepestPosition(): void {
  current = undefined;
}
