// The transposition table: whether Left, moving first, wins a sum of open terms plus a value.

import { grown } from '../theory/arrays.js';
import { spend } from '../theory/budget.js';
import { lessOrEqual, type Value } from '../theory/index.js';
import { KeyTable } from './key-table.js';
import { PositionMemo } from './position-memo.js';

export const UNKNOWN = 0;
export const WINS = 1;
export const LOSES = 2;

// An entry. Those for the same terms form a list, newest first. Entry 0 is none.
const VALUE = 0;
/** WINS, LOSES, or the mark of the search that took it up. */
const RESULT = 1;
const NEXT = 2;
const ENTRY = 3;

export class WinnerTable {
  private entries: Int32Array = new Int32Array(64 * ENTRY);
  private entriesEnd = ENTRY;
  /** The first entry for each lone term, by its tag. */
  private readonly lone: (PositionMemo | undefined)[] = [];
  private readonly sums = new KeyTable();
  private readonly sumEntries = new PositionMemo();
  /** Where the list for the terms last located starts. */
  private heads = this.sumEntries;
  private place = 0;

  /** Chooses the terms `words[start..end)`, as sorted tags and positions, for the calls that follow. */
  locate(words: Int32Array, start: number, end: number): void {
    if (end - start === 2) {
      const tag = words[start];
      while (this.lone.length <= tag) this.lone.push(undefined);
      this.lone[tag] ??= new PositionMemo();
      this.heads = this.lone[tag];
      this.place = words[start + 1];
    } else {
      this.heads = this.sumEntries;
      this.place = this.sums.intern(words, end - start, start);
    }
  }

  /** WINS, LOSES, UNKNOWN, or the mark of this very sum. A win stands with any greater value, a loss with any lesser. */
  lookUp(value: Value): number {
    const { entries } = this;
    let found = UNKNOWN;
    for (let entry = this.heads.get(this.place); entry !== 0; entry = entries[entry + NEXT]) {
      spend(1);
      const result = entries[entry + RESULT];
      const tried = entries[entry + VALUE];
      if (result < 0) found = tried === value ? result : found;
      else if (result === WINS ? lessOrEqual(tried, value) : lessOrEqual(value, tried)) return result;
    }
    return found;
  }

  /** Marks the sum as being searched, and gives its entry. */
  takeUp(value: Value, mark: number): number {
    let entry = this.heads.get(this.place);
    while (entry !== 0 && this.entries[entry + VALUE] !== value) entry = this.entries[entry + NEXT];
    if (entry === 0) {
      if (this.entriesEnd + ENTRY > this.entries.length) this.entries = grown(this.entries, this.entriesEnd + ENTRY);
      entry = this.entriesEnd;
      this.entries[entry + VALUE] = value;
      this.entries[entry + NEXT] = this.heads.get(this.place);
      this.heads.set(this.place, entry);
      this.entriesEnd += ENTRY;
    }
    this.entries[entry + RESULT] = mark;
    return entry;
  }

  record(entry: number, wins: boolean): void {
    this.entries[entry + RESULT] = wins ? WINS : LOSES;
  }
}
