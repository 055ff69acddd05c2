// Lists and strings. A string is indexed by whole characters, not by UTF-16 units.

import { reserve, spend } from '../../../theory/budget.js';
import type { Integer } from '../../../theory/index.js';
import { fail } from './failures.js';
import { add, integerDatum, multiply } from './integers.js';
import { allowedSize, listFor } from './limits.js';
import type { Range } from './range.js';

const SURROGATE = /[\ud800-\udfff]/;

/** Something that can be indexed by character. */
export function characters(text: string): string | string[] {
  spend(text.length >> 4);
  return SURROGATE.test(text) ? characterList(text) : text;
}

export function characterList(text: string): string[] {
  reserve(text.length * 8);
  spend(text.length);
  return Array.from(text);
}

export function stringHas(text: string, part: string): boolean {
  spend(text.length >> 4);
  return text.includes(part);
}

export function outOfRange(index: Integer, length: Integer): never {
  return fail({ code: 'index-out-of-range', index: integerDatum(index), length: integerDatum(length) });
}

export function checkedIndex(index: Integer, length: number): number {
  return index >= 0 && index < length ? Number(index) : outOfRange(index, length);
}

export function requireLength({ length }: readonly unknown[], parts: number): void {
  if (length !== parts) fail({ code: 'other-length', length, parts });
}

export function characterAt(text: string, index: Integer): string {
  const all = characters(text);
  return all[checkedIndex(index, all.length)];
}

export function rangeItemAt(range: Range, index: Integer): Integer {
  return index >= 0 && index < range.size() ? add(range.from, index) : outOfRange(index, range.size());
}

export function sliceList<Item>(items: readonly Item[], { from, to }: Range): Item[] {
  if (to < from) return [];
  const slice = items.slice(checkedIndex(from, items.length), checkedIndex(to, items.length) + 1);
  spend(slice.length >> 3);
  return slice;
}

export function sliceString(text: string, range: Range): string {
  return sliceList(characterList(text), range).join('');
}

function payFor(size: Integer): number {
  const allowed = allowedSize(size);
  reserve(allowed * 8);
  spend(allowed >> 3);
  return allowed;
}

export function joinLists<Item>(a: readonly Item[], b: readonly Item[]): Item[] {
  payFor(a.length + b.length);
  return a.concat(b);
}

export function joinStrings(a: string, b: string): string {
  payFor(a.length + b.length);
  return a + b;
}

export function repeatList<Item>(items: readonly Item[], times: Integer): Item[] {
  const size = times > 0 ? payFor(multiply(items.length, times)) : 0;
  const repeated = listFor<Item>(size);
  for (let index = 0; index < size; index++) repeated[index] = items[index % items.length];
  return repeated;
}

export function repeatString(text: string, times: Integer): string {
  return times > 0 && payFor(multiply(text.length, times)) > 0 ? text.repeat(Number(times)) : '';
}
