// What the solvers keep for one job only. Their tables outlive it.

import { type Overseer, withOverseer } from '../theory/budget.js';
import type { Term } from './space.js';

/** The end of the line of play that a search is following, and how many moves lead there. */
export interface Deepest {
  readonly terms: readonly Term[];
  readonly depth: number;
}

interface Descent {
  deepest(): Deepest;
}

class JobNotes {
  /** The search of whole positions in hand, or else the last one that was interrupted. */
  descent: Descent | undefined;
  /** The same for values: the follower furthest down, and its depth + 1, or 0 if there is none. */
  readonly follower = { tag: 0, position: 0, depth: 0 };
  /** The last search for a winner that was interrupted, in case it is asked for again with more effort. */
  interrupted: Descent | undefined;
}

export let job = new JobNotes();

/** Runs `work` under the overseer, with fresh notes. They can still be read once it has thrown. */
export function asOneJob<Result>(overseer: Overseer, work: () => Result): Result {
  job = new JobNotes();
  return withOverseer(overseer, work);
}

/** Runs a search. If it is interrupted, it stays on record. */
export function descend<Result>(descent: Descent, work: () => Result): Result {
  const outer = job.descent;
  job.descent = descent;
  const result = work();
  job.descent = outer;
  return result;
}

export function deepestPosition(): Deepest | undefined {
  return job.descent?.deepest();
}

/** To be called before a new question, so that an old search is not blamed for it. */
export function forgetDeepest(): void {
  job.descent = undefined;
  job.follower.depth = 0;
}
