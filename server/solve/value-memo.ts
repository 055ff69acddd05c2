// What is known of each position's value, and which searches are under way.

import { PositionMemo } from './position-memo.js';

/** A rule asked a question whose answer depends on that very rule at that very position. */
export class SelfDependence {}

const memos: (PositionMemo | undefined)[] = [];

/**
 * A word is 0 where nothing is known, and else a value + 1, or an odd negative number where play can reach a cycle, or
 * the `mark` of the last search that took the position up.
 */
export function memoOf(tag: number): PositionMemo {
  const index = tag >> 1;
  while (memos.length <= index) memos.push(undefined);
  memos[index] ??= new PositionMemo();
  return memos[index];
}

export function isCyclic(word: number): boolean {
  return word < 0 && (word & 1) === 1;
}

/**
 * Searches nest when a rule asks a question. Each marks its path with an even negative number of its own, so a search
 * that is interrupted has nothing to undo.
 */
export class Nesting<Search> {
  /** How many searches are under way. */
  depth = 0;
  private readonly searches: Search[] = [];
  private readonly marks: number[] = [];
  private lastMark = 0;

  constructor(private readonly create: () => Search) {}

  run<Result>(work: (search: Search, mark: number) => Result): Result {
    const level = this.depth;
    this.searches[level] ??= this.create();
    this.lastMark -= 2;
    this.marks[level] = this.lastMark;
    this.depth++;
    try {
      return work(this.searches[level], this.lastMark);
    } finally {
      this.depth = level;
    }
  }

  isUnderWay(mark: number): boolean {
    return this.marks.lastIndexOf(mark, this.depth - 1) >= 0;
  }
}
