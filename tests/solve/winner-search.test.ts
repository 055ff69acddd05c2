// Expected winners come from the fixed point in tests/support/plain-patterns.ts, or from a theorem named in the test.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CycleFound, LEFT, RIGHT, SIDES } from '../../server/solve/space.js';
import { SelfDependence } from '../../server/solve/value-memo.js';
import { valueTerm } from '../../server/solve/value-space.js';
import { starterWins } from '../../server/solve/winner-search.js';
import { withEffort } from '../../server/theory/budget.js';
import { nimber, numberValue, Rational } from '../../server/theory/index.js';
import { ListedSpace } from '../support/listed-space.js';
import { plainCycles, plainStarterWins } from '../support/plain-patterns.js';

test('an answer about G - H is true whatever cycles there are, and is refused only if there are some', () => {
  const vertex = fc.nat(5);
  const arcs = fc.array(vertex, { maxLength: 2 });
  const graphs = fc.array(fc.tuple(arcs, arcs), { minLength: 6, maxLength: 6 });
  const met = { answeredDespiteCycles: 0, refused: 0 };
  const property = fc.property(graphs, fc.array(fc.tuple(vertex, vertex), { maxLength: 4 }), (graph, starts) => {
    const pairs = new Map();
    for (let g = 0; g < 6; g++) {
      for (let h = 0; h < 6; h++) {
        const moves = (side: number) => [
          ...graph[g][side].map((to) => 6 * to + h),
          ...graph[h][1 - side].map((to) => 6 * g + to),
        ];
        pairs.set(6 * g + h, { left: moves(0), right: moves(1) });
      }
    }
    const space = new ListedSpace(false, (n, side) => graph[n][side].map((to) => [to]));
    for (const [g, h] of starts) {
      for (const side of SIDES) {
        const cycles = plainCycles(pairs, 6 * g + h);
        try {
          const wins = starterWins([space.at(g), space.at(h, true)], side);
          expect(wins).toBe(plainStarterWins(pairs, 6 * g + h, side === LEFT ? 'left' : 'right'));
          if (cycles) met.answeredDespiteCycles++;
        } catch (thrown) {
          if (!(thrown instanceof CycleFound && cycles)) throw thrown;
          met.refused++;
        }
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.NIMBER_RUNS ?? 500) });
  expect(Math.min(met.answeredDespiteCycles, met.refused)).toBeGreaterThan(100);
});

const countdown = () => new ListedSpace(true, (n) => (n > 0 ? [[n - 1]] : []));

test('a game a million moves long has a winner', () => {
  expect(starterWins([countdown().at(1_000_001)], RIGHT)).toBe(true);
});

test('one winning move is enough, though another leads on for ever', () => {
  const space = new ListedSpace(true, (n) => [[n + 1], []]);
  expect(starterWins([space.at(0)], LEFT)).toBe(true);
});

test('a sum of many heaps is solved through their values: Nim, by Bouton', () => {
  const nim = new ListedSpace(true, (n) => Array.from({ length: n }, (_, to) => [to]));
  const heaps = Array.from({ length: 127 }, (_, n) => nim.at(n + 1));
  expect(withEffort(1e6, () => starterWins(heaps, LEFT))).toBe(false);
});

test('vast values beside an open term are not played out', () => {
  const term = countdown().at(30_000);
  expect(starterWins([term, valueTerm(numberValue(Rational.of(10n ** 30n)))], RIGHT)).toBe(false);
  expect(starterWins([countdown().at(30_000), valueTerm(nimber(10n ** 30n))], RIGHT)).toBe(true);
});

test('a rule may ask who wins in its own game, but not in the position in hand', () => {
  // A move must lead to a position that is lost, and so only heap 0 is.
  const space = new ListedSpace(true, (n) =>
    Array.from({ length: n }, (_, to) => [to]).filter(([to]) => !starterWins([space.at(to)], LEFT)),
  );
  expect([30, 0].map((n) => starterWins([space.at(n)], LEFT))).toEqual([true, false]);
  const circular = new ListedSpace(true, (n) => (starterWins([circular.at(n)], LEFT) ? [] : [[]]));
  expect(() => starterWins([circular.at(1)], LEFT)).toThrow(SelfDependence);
});
