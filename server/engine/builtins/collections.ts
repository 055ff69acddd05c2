import { holdsGames, INT, itemType, listOf, STRING, type Type } from '../../program/types.js';
import { observedPeriod } from '../../solve/heaps/index.js';
import { reserve, spend } from '../../theory/budget.js';
import type { Integer } from '../../theory/index.js';
import { sumOfGames } from '../model/games/game.js';
import { difference, intersection, listHas, order, sorted, toSet, union } from '../model/games/ordering.js';
import * as integers from '../model/runtime/integers.js';
import { allowedSize, MOST_ITEMS } from '../model/runtime/limits.js';
import { add, type Exact } from '../model/runtime/numbers.js';
import { Range } from '../model/runtime/range.js';
import { characterList, characters, checkedIndex } from '../model/runtime/sequences.js';
import { requireComparable } from '../questions/matching.js';
import { type Implementation, type Implementations, refuse } from './implementation.js';

type List = readonly unknown[];

function extreme(name: 'min' | 'max'): Implementation {
  const sign = name === 'min' ? -1 : 1;
  const best = (items: List): unknown => items.reduce((a, b) => (sign * order(b, a) > 0 ? b : a));
  const ofCollection = (items: List | Range): unknown => {
    if (lengthOf(items) === 0) refuse(name, 'not-empty', [], listOf(INT));
    if (items instanceof Range) return name === 'min' ? items.from : items.to;
    spend(items.length);
    return best(items);
  };
  return { forTypes: (types) => (types.length === 1 ? ofCollection : (...items: unknown[]) => best(items)) };
}

function lengthOf(items: List | Range | string): Integer {
  if (items instanceof Range) return items.size();
  return typeof items === 'string' ? characters(items).length : items.length;
}

function sumOfNumbers(items: readonly Exact[] | Range): Exact {
  if (items instanceof Range)
    return integers.floorDivide(integers.multiply(items.size(), integers.add(items.from, items.to)), 2);
  spend(items.length);
  return items.reduce(add, 0);
}

/** Lets a function on lists serve for strings, as lists of characters. */
function onListOrString<Rest extends unknown[]>(
  change: (items: List, ...rest: Rest) => List,
): (items: List | string, ...rest: Rest) => unknown {
  return (items, ...rest) => {
    spend(items.length >> 3);
    return typeof items === 'string' ? change(characterList(items), ...rest).join('') : change(items, ...rest);
  };
}

function replace(items: List, index: Integer, item: unknown): List {
  spend(items.length >> 3);
  const copy = items.slice();
  copy[checkedIndex(index, items.length)] = item;
  return copy;
}

/** How many ways there are to choose `size` of `count` things, refused as soon as that passes the limit. */
function choices(count: number, size: number): number {
  let ways = size > count ? 0 : 1;
  for (let chosen = 1; chosen <= Math.min(size, count - size); chosen++)
    ways = allowedSize((ways * (count - chosen + 1)) / chosen);
  return ways;
}

/** In ascending order, the lists of members in which each index is at least `least` of the one before it. */
function arrangements(members: List, length: number, count: number, least: (before: number) => number): List[] {
  if (count === 0) return [];
  allowedSize(length);
  reserve(count * (length + 4) * 8);
  const found: List[] = [];
  const indices = new Array<number>(length).fill(0);
  const refillAfter = (place: number): boolean => {
    for (let next = place + 1; next < length; next++) indices[next] = least(indices[next - 1]);
    return indices[length - 1] < members.length;
  };
  refillAfter(0);
  while (found.length < count) {
    spend(4 + length);
    found.push(indices.map((index) => members[index]));
    for (let place = length - 1; place >= 0; place--)
      if (++indices[place] < members.length && refillAfter(place)) break;
  }
  return found;
}

function sizeFor(name: 'subsets' | 'lists' | 'sorted_lists', size: Integer): number {
  if (size < 0) refuse(name, 'not-negative', size, INT);
  // Any size past the limit does as well as another, and arithmetic on a huge one would round.
  return size > MOST_ITEMS ? MOST_ITEMS + 1 : Number(size);
}

function subsets(members: List, size?: Integer): List[] {
  if (size === undefined) {
    allowedSize(2 ** members.length);
    return Array.from({ length: members.length + 1 }, (_, each) => subsets(members, each)).flat();
  }
  const length = sizeFor('subsets', size);
  return arrangements(members, length, choices(members.length, length), (before) => before + 1);
}

function periodOfList(type: Type): (items: List) => unknown {
  return (items) => {
    const distinct = toSet(items);
    const byPlace = items.map((item, place) => [item, place] as const).sort((a, b) => order(a[0], b[0]));
    const ranks = new Int32Array(items.length);
    let rank = 0;
    for (const [item, place] of byPlace) {
      if (order(distinct[rank], item) !== 0) rank++;
      ranks[place] = rank;
    }
    const period = observedPeriod(ranks) ?? refuse('observed_period', 'repeating-end', items, type);
    return [period.start, period.length];
  };
}

function byMembers(combine: (a: List, b: List) => List): Implementation {
  return {
    forTypes: (_, result) => {
      const item = itemType(result) ?? result;
      const checked = (a: List, b: List): List => {
        requireComparable(a, b, item);
        return combine(a, b);
      };
      const step = holdsGames(item) ? checked : combine;
      return (...sets: List[]) => sets.reduce(step);
    },
  };
}

export const COLLECTIONS = {
  len: lengthOf,
  min: extreme('min'),
  max: extreme('max'),
  sum: { forTypes: (_, result) => (holdsGames(result) ? sumOfGames : sumOfNumbers) },
  any: (tests: boolean[]) => listHas(tests, true),
  all: (tests: boolean[]) => !listHas(tests, false),
  sorted,
  reversed: onListOrString((items) => items.toReversed()),
  indices: (items: List | string) => new Range(0, Number(lengthOf(items)) - 1),
  list: (items: List | string) => (typeof items === 'string' ? characterList(items) : items),
  set: (items: List | string) => (typeof items === 'string' ? toSet(characterList(items)) : items),
  union: (...sets: List[]) => sets.reduce(union),
  intersection: byMembers(intersection),
  difference: byMembers(difference),
  replace: {
    forTypes: ([{ kind }]) =>
      kind !== 'String'
        ? replace
        : onListOrString((items, index: Integer, symbol: string) =>
            lengthOf(symbol) === 1 ? replace(items, index, symbol) : refuse('replace', 'one-symbol', symbol, STRING),
          ),
  },
  remove_at: onListOrString((items, index: Integer) => items.toSpliced(checkedIndex(index, items.length), 1)),
  subsets,
  lists: (members: List, size: Integer) => {
    const length = sizeFor('lists', size);
    return arrangements(members, length, allowedSize(members.length === 1 ? 1 : members.length ** length), () => 0);
  },
  sorted_lists: (members: List, size: Integer) => {
    const length = sizeFor('sorted_lists', size);
    return arrangements(
      members,
      length,
      length === 0 ? 1 : choices(members.length + length - 1, length),
      (before) => before,
    );
  },
  observed_period: { forTypes: ([type]) => periodOfList(type) },
} satisfies Implementations;
