import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fromOptions } from '../../server/theory/canonical.js';
import * as T from '../../server/theory/index.js';
import * as naive from '../support/naive-games.js';
import { anyGames, braces, check, num, ups } from './arbitrary-games.js';

const { Rational, Surreal, nimProduct, nimSum, toInteger } = T;
const fractions = fc
  .tuple(fc.integer({ min: -60, max: 60 }), fc.integer({ min: 1, max: 24 }))
  .map(([n, d]) => Rational.of(n, d));
const { OMEGA } = Surreal;
const one = Surreal.of(Rational.ONE);
const epsilon = one.divide(OMEGA);

describe('integers and fractions', () => {
  it('keep safe integers as numbers', () => {
    expect([2n ** 53n - 1n, 2n ** 53n, -(2n ** 53n), 0n].map(toInteger)).toEqual([
      2 ** 53 - 1,
      2n ** 53n,
      -(2n ** 53n),
      0,
    ]);
  });

  it('are in lowest terms and round down', () => {
    expect([Rational.of(6, -8), Rational.of(0, -5), Rational.of(-12, 4), Rational.of(14, 21)].join(' ')).toBe(
      '-3/4 0 -3 2/3',
    );
    expect([Rational.of(-7, 2), Rational.of(7, 2), Rational.of(-3)].map((x) => x.floor())).toEqual([-4n, 3n, -3n]);
    expect(() => Rational.ONE.divide(Rational.ZERO)).toThrow(RangeError);
  });

  it('are a field', () => {
    check(
      500,
      fc.property(fractions, fractions, fractions, (a, b, c) => {
        expect(a.multiply(b.subtract(c))).toEqual(a.multiply(b).subtract(c.multiply(a)));
        if (b.sign() !== 0) expect(a.divide(b).multiply(b)).toEqual(a);
      }),
    );
  });

  it('have the sign expansion that walking down the tree of numbers gives', () => {
    check(
      500,
      fc.property(fractions, fc.nat(20), (x, count) => {
        let [signs, below, above, here] = ['', [], [], T.ZERO];
        while (signs.length < count && x.compare(T.numberOf(here)) !== 0) {
          const up = x.compare(T.numberOf(here)) > 0;
          signs += up ? '+' : '-';
          [below, above] = up ? [[here], above] : [below, [here]];
          here = fromOptions(below, above);
        }
        expect(T.signExpansion(x, count)).toBe(signs);
      }),
    );
  });
});

describe('sums of powers of omega', () => {
  it('multiply, divide by one term and compare', () => {
    expect(OMEGA.add(one).multiply(OMEGA.subtract(one))).toEqual(OMEGA.multiply(OMEGA).subtract(one));
    expect(epsilon.multiply(OMEGA).asRational()).toEqual(Rational.ONE);
    expect([one.divide(OMEGA.add(one)), one.divide(one.subtract(one)), OMEGA.asRational()]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const rising = [
      OMEGA.negate(),
      Surreal.of(Rational.ZERO),
      epsilon,
      Surreal.of(Rational.of(1, 10n ** 99n)),
      one,
      OMEGA,
    ];
    expect(rising.toReversed().sort((a, b) => a.compare(b))).toEqual(rising);
  });

  it('compare with a game as a dyadic number on the same side of its stops does', () => {
    check(
      500,
      fc.property(anyGames(2), fc.integer({ min: -8, max: 8 }), fc.constantFrom(-1, 0, 1), (g, halves, side) => {
        const near = naive.dyadic(128 * halves + side, 256);
        const expected = [
          ['confused', 'greater'],
          ['less', 'equal'],
        ][+naive.atMost(g, near)][+naive.atMost(near, g)];
        const x = Rational.of(halves, 2);
        const shift = epsilon.multiply(Surreal.of(Rational.of(side)));
        expect(T.compareWithNumber(naive.toValue(g), Surreal.of(x).add(shift))).toBe(expected);
        expect(T.compareWithNumber(naive.toValue(g), x.add(Rational.of(side, 999)))).toBe(expected);
      }),
    );
    expect(T.compareWithNumber(braces(num(1), T.ZERO), Rational.of(1, 3))).toBe('confused');
    expect(T.compareWithNumber(ups(10n ** 18n), epsilon)).toBe('less');
    expect(T.compareWithNumber(num(10n ** 99n), OMEGA)).toBe('less');
  });
});

describe('nim arithmetic', () => {
  const naturals = fc
    .constantFrom(4, 16, 31, 32, 33, 53, 64, 130)
    .chain((bits) => fc.bigInt(0n, 2n ** BigInt(bits) - 1n))
    .map(toInteger);

  it("multiplies by Conway's mex rule", () => {
    const table = [];
    for (let a = 0; a < 36; a++) {
      table.push([]);
      for (let b = 0; b < 36; b++) {
        const options = new Set(table.slice(0, a).flatMap((row) => table[a].map((same, j) => row[b] ^ same ^ row[j])));
        let mex = 0;
        while (options.has(mex)) mex++;
        table[a].push(mex);
        expect(nimProduct(a, b)).toBe(mex);
      }
    }
  });

  it('is a ring at any size, with the rules for Fermat powers', () => {
    check(
      300,
      fc.property(naturals, naturals, naturals, (a, b, c) => {
        expect(nimSum(a, b)).toBe(toInteger(BigInt(a) ^ BigInt(b)));
        expect(nimProduct(a, nimSum(b, c))).toBe(nimSum(nimProduct(b, a), nimProduct(c, a)));
        expect(nimProduct(a, nimProduct(b, c))).toBe(nimProduct(nimProduct(a, b), c));
      }),
    );
    for (let bits = 1n; bits <= 128n; bits *= 2n) {
      const fermat = 2n ** bits;
      expect(nimProduct(toInteger(fermat), toInteger(fermat))).toBe(toInteger((3n * fermat) / 2n));
      expect(nimProduct(toInteger(fermat), toInteger(fermat - 1n))).toBe(toInteger(fermat * (fermat - 1n)));
    }
  });
});
