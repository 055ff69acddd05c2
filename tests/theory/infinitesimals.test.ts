import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromOptions } from '../../server/theory/canonical.js';
import * as T from '../../server/theory/index.js';
import * as naive from '../support/naive-games.js';
import { allSmallGames, anyGames, braces, check, followers, num, ups } from './arbitrary-games.js';

const { ZERO, STAR } = T;
const { toValue } = naive;

describe('atomic weight', () => {
  const timesUp = (weight) =>
    T.isInteger(weight)
      ? ups(Number(T.numberOf(weight).numerator))
      : fromOptions(
          T.leftOptions(weight).map((option) => T.add(timesUp(option), ups(2, 1))),
          T.rightOptions(weight).map((option) => T.add(timesUp(option), ups(-2, 1))),
        );

  it('is the multiple of up that an all-small game equals beside a remote star', () => {
    check(
      300,
      fc.property(allSmallGames(3).map(toValue), (v) => {
        const rest = T.subtract(v, timesUp(T.atomicWeight(v)));
        return T.lessOrEqual(ups(-1, 12), rest) && T.lessOrEqual(rest, ups(1, 12));
      }),
    );
  });

  it('is additive', () => {
    const values = allSmallGames(2).map(toValue);
    check(
      200,
      fc.property(
        values,
        values,
        (a, b) => T.atomicWeight(T.add(a, b)) === T.add(T.atomicWeight(a), T.atomicWeight(b)),
      ),
    );
  });

  it('is not changed by a tiny', () => {
    check(
      100,
      fc.property(allSmallGames(2).map(toValue), fc.integer({ min: 1, max: 8 }), (v, quarters) => {
        const tiny = braces(ZERO, braces(ZERO, num(-quarters, 4)));
        return T.atomicWeight(T.add(v, tiny)) === T.atomicWeight(v);
      }),
    );
  });

  it('does not exist for other games', () => {
    const unbounded = braces(braces(num(1), ups(2)), ups(-2));
    expect([num(1), braces(num(1), num(-1)), unbounded].map(T.atomicWeight)).toEqual([undefined, undefined, undefined]);
  });
});

// Grossman and Siegel, "Reductions of partizan games": these properties single out one game.
it('finds the reduced canonical form', () => {
  const nearlyAtMost = (a, b) => T.leftStop(T.subtract(a, b)).sign() <= 0;
  const isReduced = (v) => {
    if (T.isNumber(v)) return true;
    const [left, right] = [T.leftOptions(v), T.rightOptions(v)];
    const undominated = (options) => options.every((a) => options.every((b) => a === b || !nearlyAtMost(a, b)));
    return (
      T.leftStop(v).compare(T.rightStop(v)) > 0 &&
      undominated(left) &&
      undominated(right) &&
      !left.flatMap(T.rightOptions).some((reply) => nearlyAtMost(reply, v)) &&
      !right.flatMap(T.leftOptions).some((reply) => nearlyAtMost(v, reply))
    );
  };
  const sums = fc.tuple(anyGames(2), anyGames(2)).map(([g, h]) => T.add(toValue(g), toValue(h)));
  check(
    600,
    fc.property(fc.oneof(anyGames(4).map(toValue), sums), (v) => {
      const reduced = T.reducedForm(v);
      return (
        T.isInfinitesimal(T.subtract(v, reduced)) && followers(naive.fromValue(reduced)).map(toValue).every(isReduced)
      );
    }),
  );
});

describe('ordinal sums', () => {
  const colon = (g, h) =>
    naive.game([...g.left, ...h.left.map((o) => colon(g, o))], [...g.right, ...h.right.map((o) => colon(g, o))]);

  it('follow the definition', () => {
    check(
      600,
      fc.property(anyGames(1), anyGames(1), (g, h) => {
        const sum = T.ordinalSumOver(g.left.map(toValue), g.right.map(toValue), toValue(h));
        return naive.fromValue(sum) === naive.canonical(colon(g, h));
      }),
    );
  });

  it("depend on the base's form", () => {
    expect(T.ordinalSumOver([STAR], [STAR], num(1))).toBe(ups(1));
    expect(T.ordinalSumOver([], [], num(1))).toBe(num(1));
  });

  it('lengthen a stalk of one colour at once', () => {
    const vast = 10n ** 18n;
    expect(T.ordinalSumOver([ZERO], [ZERO], T.nimber(vast))).toBe(T.nimber(vast + 1n));
    expect(T.ordinalSumOver([], [ZERO], num(-vast))).toBe(num(-vast - 1n));
  });
});
