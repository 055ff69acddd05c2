import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withEffort, withOverseer } from '../../server/theory/budget.js';
import { fromOptions } from '../../server/theory/canonical.js';
import * as T from '../../server/theory/index.js';
import * as naive from '../support/naive-games.js';
import { anyGames, braces, check, followers, naiveUps, num, ups } from './arbitrary-games.js';

const { toValue, fromValue, canonical } = naive;
const { Rational, ZERO, STAR } = T;

describe('against the definitions', () => {
  it('finds the canonical form', () => {
    check(
      1500,
      fc.property(anyGames(3), (g) => fromValue(toValue(g)) === canonical(g)),
    );
  });

  it('compares', () => {
    const agrees = (g, h) => T.lessOrEqual(toValue(g), toValue(h)) === naive.atMost(g, h);
    check(
      300,
      fc.property(anyGames(2), anyGames(3), (g, h) =>
        followers(g).every((a) => followers(h).every((b) => agrees(a, b) && agrees(b, a))),
      ),
    );
  });

  it('adds and negates', () => {
    check(
      400,
      fc.property(anyGames(2), anyGames(2), (g, h) => {
        const difference = canonical(naive.sum(canonical(g), naive.negative(canonical(h))));
        expect(T.subtract(toValue(g), toValue(h))).toBe(toValue(difference));
        expect(fromValue(toValue(difference)) === difference).toBe(true);
      }),
    );
  });

  it('reads birthdays and smallness off the canonical form', () => {
    const depth = (g) => Math.max(-1, ...[...g.left, ...g.right].map(depth)) + 1;
    check(
      300,
      fc.property(anyGames(2), (g) => {
        const form = canonical(g);
        expect(T.birthday(toValue(g))).toBe(depth(form));
        expect(T.isAllSmall(toValue(g))).toBe(followers(form).every((f) => !f.left.length === !f.right.length));
        const small = naive.dyadic(1, 64);
        expect(T.isInfinitesimal(toValue(g))).toBe(naive.atMost(g, small) && naive.atMost(naive.negative(small), g));
      }),
    );
  });

  it('recognises every number + ups + nimber from its options', () => {
    for (const [n, d] of [
      [0, 1],
      [-2, 1],
      [3, 4],
    ]) {
      for (let count = -6; count <= 6; count++) {
        for (const star of [0, 1, 2, 3, 4, 7, 19]) {
          const form = canonical(naive.sum(naive.dyadic(n, d), naiveUps(count, star)));
          expect(T.simpleParts(toValue(form))).toEqual({ number: Rational.of(n, d), ups: count, star });
          expect(fromValue(toValue(form)) === form).toBe(true);
        }
      }
    }
  });

  it('takes slices and leaves them alone', () => {
    const buffer = Int32Array.of(num(9), STAR, ZERO, STAR, num(9), ZERO);
    const before = buffer.slice();
    expect(T.fromSlices(buffer, 1, 4, 5, 6)).toBe(ups(1, 1));
    expect(buffer).toEqual(before);
  });
});

describe('laws', () => {
  const values = anyGames(2).map(toValue);

  it('is an ordered abelian group', () => {
    check(
      300,
      fc.property(values, values, values, (a, b, c) => {
        expect(T.add(T.add(a, b), c)).toBe(T.add(a, T.add(c, b)));
        expect(T.subtract(T.add(a, b), b)).toBe(a);
        expect(T.compare(T.add(a, c), T.add(b, c))).toBe(T.compare(a, b));
        expect(T.compare(T.negate(b), T.negate(a))).toBe(T.compare(a, b));
        expect(T.compare(a, b) === 'equal').toBe(a === b);
      }),
    );
  });

  it('multiplies by repeated addition', () => {
    check(
      100,
      fc.property(anyGames(1).map(toValue), fc.nat(6), (a, count) => {
        const total = Array(count).fill(a).reduce(T.add, ZERO);
        expect([T.multiple(count, a), T.multiple(-count, a)]).toEqual([total, T.negate(total)]);
      }),
    );
  });

  // Siegel, Combinatorial Game Theory, III.1.
  it('has 4, 22 and 1,474 values born by days 1, 2 and 3', () => {
    let born = [ZERO];
    for (const [day, count] of [4, 22, 1474].entries()) {
      let antichains = [[]];
      for (const v of born) {
        const open = antichains.filter((chain) => chain.every((w) => T.compare(v, w) === 'confused'));
        antichains = [...antichains, ...open.map((chain) => [...chain, v])];
      }
      born = [...new Set(antichains.flatMap((left) => antichains.map((right) => fromOptions(left, right))))];
      expect(born.length).toBe(count);
      expect(born.every((v) => T.birthday(v) <= day + 1)).toBe(true);
    }
  });

  it('has a total structural order', () => {
    check(
      30,
      fc.property(fc.array(values, { minLength: 20 }), (list) => {
        const sorted = [...new Set(list)].sort(T.structuralOrder);
        return sorted.every((a, i) => sorted.every((b, j) => Math.sign(T.structuralOrder(a, b)) === Math.sign(i - j)));
      }),
    );
  });

  it('lists options in the customary order', () => {
    const customary = [num(-1), ZERO, STAR, ups(0, 2), ups(-1, 1), ups(1), num(1, 2), braces(num(1), num(-1))];
    expect(customary.toReversed().sort(T.structuralOrder)).toEqual(customary);
    expect(T.leftOptions(braces([STAR, ZERO], num(-1)))).toEqual([ZERO, STAR]);
  });
});

describe('numbers of any size', () => {
  const centres = [0n, 2n ** 31n, 2n ** 52n, 2n ** 53n, -(2n ** 53n), 2n ** 899n, -(2n ** 1100n)];
  const dyadics = fc
    .tuple(
      fc.constantFrom(...centres),
      fc.integer({ min: -4, max: 4 }),
      fc.constantFrom(0, 0, 1, 2, 52, 53, 54, 900, 1100),
    )
    .map(([centre, offset, places]) => Rational.of(centre).add(Rational.of(offset, 2n ** BigInt(places))));

  it('adds and compares with no rounding', () => {
    check(
      3000,
      fc.property(dyadics, dyadics, (x, y) => {
        const [a, b] = [T.numberValue(x), T.numberValue(y)];
        expect(T.numberOf(T.add(a, b))).toEqual(x.add(y));
        expect(T.compare(a, b)).toBe(['less', 'equal', 'greater'][x.compare(y) + 1]);
        expect(fromOptions(T.leftOptions(a), T.rightOptions(a))).toBe(a);
      }),
    );
  });

  it('finds the simplest number: it fits, and none of its options does', () => {
    check(
      3000,
      fc.property(dyadics, dyadics, fc.nat(1), fc.nat(1), (x, y, leftStar, rightStar) => {
        fc.pre(x.compare(y) < 0);
        const fits = (v) => T.numberOf(v).compare(x) + leftStar > 0 && y.compare(T.numberOf(v)) + rightStar > 0;
        const v = braces(T.simpleValue(x, 0, leftStar), T.simpleValue(y, 0, rightStar));
        return fits(v) && ![...T.leftOptions(v), ...T.rightOptions(v)].some(fits);
      }),
    );
  });

  it('translates games by them', () => {
    check(
      200,
      fc.property(dyadics, anyGames(2).map(toValue), (x, v) => {
        const moved = T.add(v, T.numberValue(x));
        expect(T.leftStop(moved)).toEqual(T.leftStop(v).add(x));
        expect(fromOptions(T.leftOptions(moved), T.rightOptions(moved))).toBe(moved);
        expect(T.subtract(moved, T.numberValue(x))).toBe(v);
      }),
    );
  });

  it('refuses what is no short game', () => {
    expect(() => num(1, 3)).toThrow(RangeError);
    expect(() => T.nimber(-1)).toThrow(RangeError);
  });
});

describe('vast nimbers and multiples of up', () => {
  const vast = 10n ** 18n;
  const wide = fc.tuple(fc.constantFrom(0, 0, 1, -1), fc.integer({ min: 16, max: 21 })).map(([u, n]) => naiveUps(u, n));
  const side = fc.array(fc.oneof(wide, anyGames(1)), { minLength: 1, maxLength: 3 });
  const withWide = fc.tuple(side, side).map(([left, right]) => naive.game(left, right));

  it('agree with the definitions just past the size where shortcuts start', () => {
    check(
      300,
      fc.property(withWide, withWide, wide, (g, h, w) => {
        expect(T.lessOrEqual(toValue(g), toValue(w))).toBe(naive.atMost(g, w));
        expect(T.lessOrEqual(toValue(w), toValue(g))).toBe(naive.atMost(w, g));
        return [naive.game([g, w], [h]), naive.game([g], [w, h])].every((f) => fromValue(toValue(f)) === canonical(f));
      }),
    );
    check(
      150,
      fc.property(
        anyGames(2),
        fc.oneof(wide, fc.constantFrom(naiveUps(17), naiveUps(-16, 2))),
        (g, w) => fromValue(T.add(toValue(g), toValue(w))) === canonical(naive.sum(canonical(g), w)),
      ),
    );
  });

  it('cost next to nothing', () => {
    const [star, hot] = [T.nimber(vast), braces(num(1), num(-1))];
    const tiny = braces(ZERO, braces(ZERO, num(-2)));
    const answers = withEffort(50_000, () => [
      T.nimberOf(T.add(star, T.nimber(vast + 1n))),
      T.simpleParts(braces(ZERO, star)),
      T.simpleParts(T.multiple(vast, ups(-1, 1))),
      T.compare(star, tiny),
      T.compare(ups(vast), tiny),
      T.compare(star, braces(star, ZERO)),
      T.compare(ups(vast), hot),
      T.leftOptions(T.add(star, hot)),
      T.rightOptions(T.add(ups(vast), hot)),
      braces(star, star),
      T.multiple(vast + 1n, hot),
      T.birthday(ups(vast, 1)),
      T.atomicWeight(braces(ups(vast), ups(vast + 1n))),
      T.temperature(braces(star, num(-1))),
    ]);
    expect(answers).toEqual([
      1,
      { number: Rational.ZERO, ups: 1, star: vast + 1n },
      { number: Rational.ZERO, ups: -vast, star: 0 },
      'confused',
      'greater',
      'confused',
      'confused',
      [T.simpleValue(Rational.ONE, 0, vast)],
      [T.simpleValue(Rational.of(-1), vast, 0)],
      ZERO,
      hot,
      vast + 1n,
      num(vast + 2n),
      Rational.of(1, 2),
    ]);
  });

  it('stop cleanly when their options are asked for', () => {
    expect(withEffort(1000, () => T.leftOptions(T.nimber(vast)))).toBeUndefined();
    const overseer = {
      check() {},
      reserve() {
        throw new Error('no room');
      },
    };
    expect(() => withOverseer(overseer, () => T.rightOptions(T.nimber(vast)))).toThrow('no room');
  });
});

it('resumes after any number of interruptions', () => {
  let interruptions = 0;
  const doggedly = (work) => {
    for (let steps = 1; ; steps += 7) {
      const result = withEffort(steps, work);
      if (result !== undefined) return result;
      interruptions++;
    }
  };
  const games = fc.sample(anyGames(2), { seed: 7, numRuns: 120 });
  for (let i = 0; i < games.length; i += 2) {
    const total = doggedly(() => T.subtract(toValue(games[i]), toValue(games[i + 1])));
    const expected = canonical(naive.sum(canonical(games[i]), naive.negative(canonical(games[i + 1]))));
    expect(fromValue(total) === expected).toBe(true);
    expect(toValue(expected)).toBe(total);
  }
  expect(interruptions).toBeGreaterThan(200);
});
