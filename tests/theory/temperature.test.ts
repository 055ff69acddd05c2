import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as T from '../../server/theory/index.js';
import * as naive from '../support/naive-games.js';
import { anyGames, braces, check, num, ups } from './arbitrary-games.js';

const { Rational, ZERO, STAR } = T;
const real = (x) => Number(x.numerator) / Number(x.denominator);
const GRID = 64;

/** Siegel's definition of the walls, at each multiple of 1/64 from -1 to 8. Doubles are exact on such numbers. */
function sampledWalls(v, known = new Map()) {
  if (known.has(v)) return known.get(v);
  const ts = Array.from({ length: 9 * GRID + 1 }, (_, i) => i / GRID - 1);
  const lefts = T.leftOptions(v).map((option) => sampledWalls(option, known).right);
  const rights = T.rightOptions(v).map((option) => sampledWalls(option, known).left);
  const left = ts.map((t, i) => (T.isInteger(v) ? real(T.numberOf(v)) : Math.max(...lefts.map((w) => w[i])) - t));
  const right = ts.map((t, i) => (T.isInteger(v) ? real(T.numberOf(v)) : Math.min(...rights.map((w) => w[i])) + t));
  const foot = ts.findIndex((_, i) => left[i] <= right[i]);
  const walls = {
    ts,
    temperature: ts[foot],
    mean: left[foot],
    left: left.fill(left[foot], foot),
    right: right.fill(right[foot], foot),
  };
  known.set(v, walls);
  return walls;
}

function wallAt(corners, t) {
  const points = corners.map(({ temperature, value }) => [real(temperature), real(value)]);
  const next = points.findIndex(([corner]) => corner > t);
  if (next < 0) return points.at(-1)[1];
  const [[t0, x0], [t1, x1]] = points.slice(next - 1);
  return x0 + ((x1 - x0) / (t1 - t0)) * (t - t0);
}

describe('thermography', () => {
  const values = anyGames(3).map(naive.toValue);

  it('follows the definition from temperature -1 up', () => {
    const known = new Map();
    check(
      250,
      fc.property(values, (v) => {
        const expected = sampledWalls(v, known);
        const { left, right, temperature, mean } = T.thermograph(v);
        expect([temperature, mean]).toEqual([T.temperature(v), T.mean(v)]);
        expect([real(temperature), real(mean)]).toEqual([expected.temperature, expected.mean + 0]);
        expect([left.at(-1), right.at(-1)]).toEqual(Array(2).fill({ temperature, value: mean }));
        return expected.ts.every(
          (t, i) => wallAt(left, t) === expected.left[i] && wallAt(right, t) === expected.right[i],
        );
      }),
    );
  });

  it('has the stops of the cooled game as its walls', () => {
    check(
      300,
      fc.property(values, fc.integer({ min: -3, max: 12 }), (v, quarters) => {
        const [cooled, { left, right }] = [T.cool(v, Rational.of(quarters, 4)), T.thermograph(v)];
        expect(real(T.leftStop(cooled))).toBe(wallAt(left, quarters / 4));
        expect(real(T.rightStop(cooled))).toBe(wallAt(right, quarters / 4));
      }),
    );
  });

  it('has additive means and cooling', () => {
    const small = anyGames(2).map(naive.toValue);
    check(
      150,
      fc.property(small, small, fc.nat(6), (a, b, quarters) => {
        const t = Rational.of(quarters, 4);
        expect(T.mean(T.add(a, b))).toEqual(T.mean(a).add(T.mean(b)));
        expect(T.cool(T.add(a, b), t)).toBe(T.add(T.cool(a, t), T.cool(b, t)));
      }),
    );
  });

  it('heats the canonical form by the definition', () => {
    const heated = (g, t) =>
      T.isNumber(naive.toValue(g))
        ? g
        : naive.canonical(
            naive.game(
              g.left.map((o) => naive.sum(heated(o, t), t)),
              g.right.map((o) => naive.sum(heated(o, t), naive.negative(t))),
            ),
          );
    const amounts = fc.constantFrom(naive.zero, naive.dyadic(1), naive.dyadic(1, 2), naive.star(1));
    check(
      60,
      fc.property(
        anyGames(1).map(naive.canonical),
        amounts,
        (g, t) => naive.fromValue(T.heat(naive.toValue(g), naive.toValue(t))) === heated(g, t),
      ),
    );
  });

  // Siegel, Combinatorial Game Theory, II.5.
  it('gives the textbook values', () => {
    const hot = braces(num(1), num(-1));
    expect([num(7), num(3, 8), STAR, hot].map((v) => real(T.temperature(v)))).toEqual([-1, -1 / 8, 0, 1]);
    expect([T.cool(hot, Rational.ONE), T.cool(hot, Rational.of(2))]).toEqual([STAR, ZERO]);
    expect(T.heat(ups(1), num(1))).toBe(braces(num(1), braces(ZERO, num(-2))));
    expect(T.heat(num(1, 2), num(1))).toBe(num(1, 2));
  });

  it('refuses to cool by what is no temperature', () => {
    expect(() => T.cool(STAR, Rational.of(-2))).toThrow(RangeError);
    expect(() => T.cool(STAR, Rational.of(1, 3))).toThrow(RangeError);
  });
});
