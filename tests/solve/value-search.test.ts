// Expected values come from tests/support/naive-games.ts, or from a theorem named in the test.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CycleFound, LEFT, RIGHT } from '../../server/solve/space.js';
import { SelfDependence } from '../../server/solve/value-memo.js';
import { deepestFollower, valueOfSum, valueOfTerm } from '../../server/solve/value-search.js';
import { valueTerm } from '../../server/solve/value-space.js';
import { starterWins } from '../../server/solve/winner-search.js';
import { withEffort } from '../../server/theory/budget.js';
import { nimber, numberValue, Rational, STAR, ZERO } from '../../server/theory/index.js';
import { ListedSpace } from '../support/listed-space.js';
import { atMost, canonical, game, type NaiveGame, negative, sum, toValue, zero } from '../support/naive-games.js';

const summand = fc.tuple(fc.nat(20), fc.boolean());
const moves = fc.array(fc.array(summand, { maxLength: 2 }), { maxLength: 3 });

test('values and winners of sums, with moves to sums and negatives, are those of the definitions', () => {
  const rules = fc.array(fc.tuple(moves, moves), { minLength: 5, maxLength: 5 });
  const terms = fc.array(summand, { maxLength: 3 });
  const property = fc.property(
    rules,
    fc.boolean(),
    terms,
    fc.integer({ min: 1, max: 40 }),
    (table, impartial, start, effort) => {
      const movesAt = (n: number, side: number) =>
        n === 0 ? [] : table[n][impartial ? 0 : side].map((move) => move.map(([to, sign]) => [to % n, sign] as const));
      const forms: NaiveGame[] = [];
      const total = (parts) =>
        parts.reduce((all, [n, sign]) => canonical(sum(all, sign ? negative(forms[n]) : forms[n])), zero);
      for (let n = 0; n < 5; n++) forms.push(canonical(game(movesAt(n, 0).map(total), movesAt(n, 1).map(total))));
      const space = new ListedSpace(impartial, (n, side) =>
        movesAt(n, side).map((move) => move.map(([to, sign]) => space.at(to, sign))),
      );
      const parts = start.map(([n, sign]) => [n % 5, sign] as const);
      const [own, expected] = [parts.map(([n, sign]) => space.at(n, sign)), total(parts)];
      withEffort(effort, () => starterWins(own, LEFT));
      expect(starterWins(own, LEFT)).toBe(!atMost(expected, zero));
      expect(starterWins(own, RIGHT)).toBe(!atMost(zero, expected));
      withEffort(effort, () => valueOfSum(own));
      expect(valueOfSum(own)).toBe(toValue(expected));
    },
  );
  fc.assert(property, { seed: 1, numRuns: Number(process.env.NIMBER_RUNS ?? 300) });
});

test('a game a million moves long has a value', () => {
  const countdown = new ListedSpace(true, (n) => (n > 0 ? [[n - 1]] : []));
  expect(valueOfTerm(countdown.at(1_000_001))).toBe(STAR);
});

test('a deep game with many moves keeps few of them waiting: Nim, by Bouton', () => {
  const nim = new ListedSpace(true, (n) => Array.from({ length: n }, (_, k) => [n - 1 - k]));
  expect(valueOfTerm(nim.at(1800))).toBe(nimber(1800));
  expect(nim.asked).toBeGreaterThan(1801);
});

test('vast nimbers pass through the mex rule and sums', () => {
  const [vast, next] = [2n ** 70n, 2n ** 70n + 1n].map((n) => valueTerm(nimber(n)));
  const space = new ListedSpace(true, () => [[vast], [vast, next], [next, next]]);
  expect(valueOfTerm(space.at(0))).toBe(nimber(2));
});

test('a known value and a decomposition replace the moves', () => {
  const space = new ListedSpace(false, (n, side) => (n === 1 && side === LEFT ? [[]] : []));
  const half = numberValue(Rational.of(1, 2));
  space.knownValue = (n) => (n === 2e9 ? half : undefined);
  space.decompose = (n, out) => {
    if (n === 7) out.add(space.tag + 1, 2e9);
    out.addMove(space.tag, n === 7 ? 1 : n);
  };
  expect([starterWins([space.at(7)], RIGHT), starterWins([space.at(7, true)], RIGHT)]).toEqual([false, true]);
  expect([valueOfTerm(space.at(7)), valueOfTerm(space.at(2e9))]).toEqual([half, half]);
});

test('a cycle is found again at once, and spoils only what leads to it', () => {
  const space = new ListedSpace(true, (n) => [[], [[0]], [[1], [3]], [[2]], [[3]], [[4]]][n]);
  const through = (n: number) => {
    try {
      return valueOfTerm(space.at(n));
    } catch (thrown) {
      return thrown instanceof CycleFound && `through ${thrown.through.position}`;
    }
  };
  expect(through(4)).toBe('through 3');
  const asked = space.asked;
  expect([through(4), through(2), through(1)]).toEqual(['through 3', 'through 3', STAR]);
  expect(space.asked).toBe(asked);
  expect(through(5)).toBe('through 3');
});

test('a rule may ask for values of its own game, but not for the one being sought', () => {
  // A move must lead to a position of value 0, and so only heap 0 has that value.
  const space = new ListedSpace(true, (n) =>
    Array.from({ length: n }, (_, to) => [to]).filter(([to]) => valueOfTerm(space.at(to)) === ZERO),
  );
  expect(valueOfTerm(space.at(30))).toBe(STAR);
  const circular = new ListedSpace(true, (n) => (n > 0 ? [[n - 1]] : valueOfTerm(circular.at(2)) === ZERO ? [] : [[]]));
  for (const n of [2, 0, 2]) expect(() => valueOfTerm(circular.at(n))).toThrow(SelfDependence);
});

test('a fault in a rule leaves no false cycle behind', () => {
  let faulty = true;
  const space = new ListedSpace(true, (n) => {
    if (n === 0 && faulty) throw new RangeError();
    return n > 0 ? [[n - 1]] : [];
  });
  expect(() => valueOfTerm(space.at(5))).toThrow(RangeError);
  faulty = false;
  expect(valueOfTerm(space.at(5))).toBe(STAR);
});

test('an interrupted search tells how far down it went', () => {
  const growing = new ListedSpace(true, (n) => [[n + 1]]);
  expect(withEffort(10_000, () => valueOfTerm(growing.at(10)))).toBeUndefined();
  const { term, depth } = deepestFollower();
  expect(depth).toBeGreaterThan(100);
  expect(term.position).toBe(10 + depth);
  valueOfTerm(new ListedSpace(true, () => []).at(0));
  expect(deepestFollower()).toBeUndefined();
});
