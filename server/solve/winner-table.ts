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

let entries: Int32Array = new Int32Array(64 * ENTRY);
let entriesEnd = ENTRY;
/** The first entry for each lone term, by its tag. */
const lone: (PositionMemo | undefined)[] = [];
const sums = new KeyTable();
const sumEntries = new PositionMemo();
let key: Int32Array = new Int32Array(16);

/** Where the list for the terms last located starts. */
let heads = sumEntries;
let place = 0;

/** Chooses the terms `words[start..end)`, as sorted tags and positions, for the calls that follow. */
export function locate(words: Int32Array, start: number, end: number): void {
  if (end - start === 2) {
    const tag = words[start];
    while (lone.length <= tag) lone.push(undefined);
    lone[tag] ??= new PositionMemo();
    heads = lone[tag];
    place = words[start + 1];
  } else {
    if (end - start > key.length) key = grown(key, end - start);
    for (let at = start; at < end; at++) key[at - start] = words[at];
    heads = sumEntries;
    place = sums.intern(key, end - start);
  }
}

/** WINS, LOSES, UNKNOWN, or the mark of this very sum. A win stands with any greater value, a loss with any lesser. */
export function lookUp(value: Value): number {
  let found = UNKNOWN;
  for (let entry = heads.get(place); entry !== 0; entry = entries[entry + NEXT]) {
    spend(1);
    const result = entries[entry + RESULT];
    const tried = entries[entry + VALUE];
    if (result < 0) found = tried === value ? result : found;
    else if (result === WINS ? lessOrEqual(tried, value) : lessOrEqual(value, tried)) return result;
  }
  return found;
}

/** Marks the sum as being searched, and gives its entry. */
export function takeUp(value: Value, mark: number): number {
  let entry = heads.get(place);
  while (entry !== 0 && entries[entry + VALUE] !== value) entry = entries[entry + NEXT];
  if (entry === 0) {
    if (entriesEnd + ENTRY > entries.length) entries = grown(entries, entriesEnd + ENTRY);
    entry = entriesEnd;
    entries[entry + VALUE] = value;
    entries[entry + NEXT] = heads.get(place);
    heads.set(place, entry);
    entriesEnd += ENTRY;
  }
  entries[entry + RESULT] = mark;
  return entry;
}

export function record(entry: number, wins: boolean): void {
  entries[entry + RESULT] = wins ? WINS : LOSES;
}
