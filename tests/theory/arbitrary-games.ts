import fc from 'fast-check';
import { fromOptions } from '../../server/theory/canonical.js';
import { numberValue, Rational, simpleValue } from '../../server/theory/index.js';
import { canonical, dyadic, game, type NaiveGame, negative, star, sum, zero } from '../support/naive-games.js';

export const num = (numerator, denominator = 1) => numberValue(Rational.of(numerator, denominator));
export const ups = (count, nimber = 0) => simpleValue(Rational.ZERO, count, nimber);
export const braces = (left, right) => fromOptions([left].flat(), [right].flat());

const up = game([zero], [star(1)]);

export function naiveUps(count: number, nimber = 0): NaiveGame {
  return count === 0
    ? star(nimber)
    : canonical(sum(naiveUps(count - Math.sign(count), nimber), count > 0 ? up : negative(up)));
}

const smallLeaves = fc.oneof(
  fc.constant(zero),
  fc.tuple(fc.integer({ min: -1, max: 1 }), fc.nat(2)).map(([count, nimber]) => naiveUps(count, nimber)),
  fc.tuple(fc.integer({ min: -5, max: 5 }), fc.nat(5)).map(([count, nimber]) => naiveUps(count, nimber)),
);
const numbers = fc.tuple(fc.integer({ min: -4, max: 4 }), fc.constantFrom(1, 1, 2, 4)).map(([n, d]) => dyadic(n, d));
const leaves = fc.oneof(
  numbers,
  smallLeaves,
  fc.tuple(numbers, smallLeaves).map(([x, small]) => canonical(sum(x, small))),
);

function trees(leaf: fc.Arbitrary<NaiveGame>, depth: number, minLength: number): fc.Arbitrary<NaiveGame> {
  if (depth === 0) return leaf;
  const side = fc.array(trees(leaf, depth - 1, minLength), { minLength, maxLength: 3 });
  return fc.oneof(
    { arbitrary: leaf, weight: 1 },
    { arbitrary: fc.tuple(side, side).map(([l, r]) => game(l, r)), weight: 3 },
  );
}

/** Games whose Left options tend to exceed their Right options, since most random forms are numbers. */
function hotTrees(depth: number, centre: number): fc.Arbitrary<NaiveGame> {
  const leaf = leaves.map((g) => canonical(sum(g, dyadic(centre))));
  if (depth === 0) return leaf;
  const side = (shift) => fc.array(hotTrees(depth - 1, centre + shift), { minLength: 1, maxLength: 2 });
  const node = fc.tuple(side(1), side(-1)).map(([l, r]) => game(l, r));
  return fc.oneof({ arbitrary: leaf, weight: 1 }, { arbitrary: node, weight: 4 });
}

export const allSmallGames = (depth: number) => trees(smallLeaves, depth, 1);
export const anyGames = (depth: number) => fc.oneof(trees(leaves, depth, 0), allSmallGames(depth), hotTrees(depth, 0));

export function check(runs: number, property): void {
  fc.assert(property, { seed: 1976, numRuns: runs });
}

export function followers(g: NaiveGame): NaiveGame[] {
  const found = new Set([g]);
  for (const { left, right } of found) for (const option of [...left, ...right]) found.add(option);
  return [...found];
}
