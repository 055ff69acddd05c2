import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findPeriod, GrundySequence, observedPeriod, octalRule } from '../../server/solve/heaps/index.js';
import { withEffort } from '../../server/theory/budget.js';
import { plainGrundyValues, plainOctal, plainPeriod } from './plain-search.js';

const check = (numRuns, property) =>
  fc.assert(property, { seed: 1956, numRuns: Number(process.env.NIMBER_RUNS ?? numRuns) });

function octalRegularity(digits) {
  const reach = Math.max(0, digits.findLastIndex(Boolean));
  return { from: reach + 1, modulus: 1, reach, splits: digits.some((digit) => digit >= 4), smallestPart: 1 };
}

function octal(code) {
  const digits = [...code.replace('.', '')].map(Number);
  return new GrundySequence(octalRule(digits), octalRegularity(digits));
}

/** Takes the proof from the fewest heaps that give one, where a loose theorem would show. */
function earliestProofHolds(values, regularity, most) {
  for (let known = 1; known <= most; known++) {
    const period = findPeriod((heap) => values[heap], known, regularity);
    if (period === undefined) continue;
    expect(period).toEqual(plainPeriod(values));
    return true;
  }
  return false;
}

describe('proved periods', () => {
  // Winning Ways, chapter 4; Gangolli and Plambeck, "A note on periodicity in some octal games" (1989).
  it.each([
    ['0.77', 12, 71],
    ['0.137', 34, 52],
    ['0.07', 34, 53],
    ['0.156', 349, 3479],
    ['0.127', 4, 46_578],
    ['0.16', 149_459, 105_351],
  ])('%s has period %i from heap %i', (code, length, start) => {
    expect(octal(code).period()).toEqual({ length, start });
  });

  it('answer vast heaps', () => {
    const kayles = octal('0.77');
    const expected = plainGrundyValues(plainOctal([0, 7, 7]), 132);
    for (let extra = 0n; extra < 12n; extra++) {
      const heap = 10n ** 18n + extra;
      expect(kayles.grundy(heap)).toBe(expected[120 + Number(heap % 12n)]);
    }
    expect(kayles.grundy(Number.MAX_SAFE_INTEGER)).toBe(expected[120 + (Number.MAX_SAFE_INTEGER % 12)]);
    expect(kayles.known).toBeLessThan(1000);
  });

  it('hold far beyond their window for subtraction games', () => {
    check(
      150,
      fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 25 }), { maxLength: 4 }), (set) => {
        const rule = (n, out) => {
          for (const k of set) if (k <= n) out.single(n - k);
        };
        const reach = Math.max(0, ...set);
        const regularity = { from: reach, modulus: 1, reach, splits: false, smallestPart: 0 };
        const values = plainGrundyValues(rule, 8000);
        expect(new GrundySequence(rule, regularity).period()).toEqual(plainPeriod(values));
        return earliestProofHolds(values, regularity, 2000);
      }),
    );
  });

  it('hold far beyond their window for octal games', () => {
    let proofs = 0;
    check(
      100,
      fc.property(fc.array(fc.nat(7), { minLength: 1, maxLength: 3 }), (rest) => {
        const values = plainGrundyValues(plainOctal([0, ...rest]), 1200);
        if (earliestProofHolds(values, octalRegularity([0, ...rest]), 250)) proofs++;
      }),
    );
    expect(proofs).toBeGreaterThan(50);
  });

  it('hold with a late start, a modulus and a smallest part', () => {
    const move = fc.record({ taken: fc.integer({ min: 1, max: 4 }), part: fc.option(fc.nat(9), { freq: 2 }) });
    const byResidue = fc.array(fc.array(move, { maxLength: 2 }), { minLength: 1, maxLength: 4 });
    let proofs = 0;
    check(
      200,
      fc.property(byResidue, fc.integer({ min: 4, max: 40 }), fc.nat(3), (moves, from, early) => {
        const rule = (n, out) => {
          if (n < from) return out.run(Math.max(0, n - early), n - 1);
          for (const { taken, part } of moves[n % moves.length]) {
            if (part === null) out.single(n - taken);
            else out.splits(n - taken, part, n - taken - part);
          }
        };
        const parts = moves.flat().flatMap(({ part }) => part ?? []);
        const regularity = {
          from,
          modulus: moves.length,
          reach: 4,
          splits: parts.length > 0,
          smallestPart: Math.max(0, ...parts),
        };
        if (earliestProofHolds(plainGrundyValues(rule, 1000), regularity, 220)) proofs++;
      }),
    );
    expect(proofs).toBeGreaterThan(50);
  });

  it('are never claimed without a regularity, though what was observed is reported', () => {
    const reports = [];
    const sequence = new GrundySequence((n, out) => n > 0 && out.single(n - 1));
    expect(withEffort(20_000, () => sequence.period((report) => reports.push(report)))).toBeUndefined();
    expect(reports.slice(0, 3)).toEqual([64, 128, 256].map((heaps) => ({ heaps, observed: { length: 2, start: 0 } })));
  });
});

describe('observed periods', () => {
  it('need three repetitions', () => {
    expect(observedPeriod([5, 1, 2, 1, 2, 1, 2, 1])).toEqual({ length: 2, start: 1 });
    expect(observedPeriod([5, 1, 2, 1, 2, 1])).toBeUndefined();
    expect(observedPeriod([])).toBeUndefined();
  });

  it('are those that cover the longest tail, then the shortest', () => {
    const bits = fc.array(fc.nat(1), { maxLength: 6 });
    check(
      2000,
      fc.property(bits, bits, fc.nat(25), (head, cycle, count) => {
        const xs = [...head, ...Array(count).fill(cycle).flat().slice(0, count)];
        const all = xs.flatMap((_, start) => xs.map((_, shorter) => ({ length: shorter + 1, start })));
        const first = all.find(
          ({ length, start }) =>
            xs.length - start >= 3 * length && xs.every((x, i) => i < start + length || x === xs[i - length]),
        );
        expect(observedPeriod(xs)).toEqual(first);
      }),
    );
  });
});
