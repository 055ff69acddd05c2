// A game compares alike with all nimbers but a few. That lets a vast nimber be played against it without listing the
// nimber's options.

import { spend } from './budget.js';
import { addIntegers, type Integer } from './integer.js';
import { nimSum } from './nim-arithmetic.js';
import { partsOf, simpleParts, withUpStar } from './simple-values.js';
import { CANDIDATE, END, leftStopOf, pool, records, START, type Value } from './store.js';

const starsByValue = new Map<Value, ReadonlySet<Integer>>();

/** 0, 1, and m and m xor 1 for each simple follower with the nimber *m. By induction no other nimber stands out. */
function specialStars(v: Value): ReadonlySet<Integer> {
  const parts = simpleParts(v);
  if (parts !== undefined) return new Set([0, 1, parts.star, nimSum(parts.star, 1)]);
  const known = starsByValue.get(v);
  if (known !== undefined) return known;
  let stars: ReadonlySet<Integer> = new Set();
  for (let at = records[(v << 3) + START]; at < records[(v << 3) + END]; at++) {
    stars = union(stars, specialStars(pool[at]));
  }
  if (v !== CANDIDATE) starsByValue.set(v, stars);
  return stars;
}

/** Most forms share their set with an option. */
function union(a: ReadonlySet<Integer>, b: ReadonlySet<Integer>): ReadonlySet<Integer> {
  spend(2 * (a.size + b.size));
  const both = new Set([...a, ...b]);
  return both.size === a.size ? a : both.size === b.size ? b : both;
}

/** The least nimber of each kind that comparison with `v` can tell apart, in ascending order. */
export function tellingStars(v: Value): Integer[] {
  const special = specialStars(v);
  let ordinary = 0;
  while (special.has(ordinary)) ordinary++;
  return [...special, ordinary].sort((a, b) => (a < b ? -1 : 1));
}

/** Options of a number plus a nimber that stand for all its options in a comparison with `other`. */
export function tellingOptions(wide: Value, other: Value): Value[] {
  const { star } = partsOf(wide);
  const smaller = tellingStars(other).filter((n) => n < star);
  return smaller.map((n) => withUpStar(leftStopOf(wide), 0, n));
}

/** The index of a nimber beyond every one that occurs in `v`. */
export function remoteStar(v: Value): Integer {
  const stars = tellingStars(v);
  return addIntegers(stars[stars.length - 1], 1);
}
