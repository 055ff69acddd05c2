import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { GrundySequence, NotDescending, octalRule } from '../../server/solve/heaps/index.js';
import { stepsSpent, withEffort } from '../../server/theory/budget.js';
import { plainGrundyValues, plainOctal } from './plain-search.js';

const check = (numRuns, property) =>
  fc.assert(property, { seed: 1956, numRuns: Number(process.env.NIMBER_RUNS ?? numRuns) });
const digitsOf = (code) => [...code.replace('.', '')].map(Number);
const grundysGame = (n, out) => out.splits(n, 1, (n - 1) >> 1);

function firstDifference(sequence, expected) {
  return expected.findIndex((value, heap) => sequence.grundy(heap) !== value);
}

function agrees(rule, count) {
  expect(firstDifference(new GrundySequence(rule), plainGrundyValues(rule, count))).toBe(-1);
}

describe('against plain search', () => {
  it('on random octal games', () => {
    check(
      40,
      fc.property(fc.constantFrom(0, 0, 4), fc.array(fc.nat(7), { minLength: 1, maxLength: 4 }), (first, rest) => {
        const digits = [first, ...rest];
        const sequence = new GrundySequence(octalRule(digits));
        expect(firstDifference(sequence, plainGrundyValues(plainOctal(digits), 1500))).toBe(-1);
      }),
    );
  });

  it.each(['0.16', '0.56', '0.127', '0.106', '0.104', '0.454', '0.376', '0.354', '0.77'])(
    'on %s, which is sparse',
    (code) => {
      agrees(octalRule(digitsOf(code)), 5000);
    },
  );

  it("on Grundy's game", () => agrees(grundysGame, 13_000));

  it('at heaps far beyond those that the lookahead keeps', () => {
    const rule = octalRule(digitsOf('0.6'));
    const sequence = new GrundySequence(rule);
    // Each is the mex of all its options, the smaller heaps being taken on trust.
    const heaps = [65_536, 131_072, 140_000].flatMap((from) => Array.from({ length: 40 }, (_, i) => from - 8 + i));
    sequence.grundy(heaps.at(-1));
    const values = Array.from({ length: heaps.at(-1) }, (_, heap) => sequence.grundy(heap));
    for (const heap of heaps) {
      const options = new Set();
      for (let first = 0; first < heap; first++) options.add(values[first] ^ values[heap - 1 - first]);
      let mex = 0;
      while (options.has(mex)) mex++;
      expect(sequence.grundy(heap)).toBe(mex);
    }
  });

  it('where WebAssembly is refused its memory', () => {
    const memory = vi.spyOn(WebAssembly, 'Memory').mockImplementation(
      class {
        constructor() {
          throw new RangeError('could not allocate memory');
        }
      },
    );
    agrees(octalRule(digitsOf('0.16')), 3000);
    expect(memory).toHaveBeenCalled();
    memory.mockRestore();
  });

  it('when a game with many rare heaps takes varying amounts and forbids small parts', () => {
    const rule = octalRule(digitsOf('0.354'));
    const clause = fc.tuple(fc.nat(39), fc.constantFrom(1, 1, 3, 16, 17), fc.nat(1));
    check(
      8,
      fc.property(fc.array(clause, { minLength: 1, maxLength: 3 }), (clauses) => {
        agrees((n, out) => {
          if (n < 2700) return rule(n, out);
          for (const [taken, least, unequal] of clauses) {
            const total = n - ((taken + n * unequal) % 40);
            out.splits(total, least, (total - unequal) >> 1);
          }
        }, 3600);
      }),
    );
  });

  it('when the ranges and guards of a sparse game change, so that its colouring misleads', () => {
    const bound = fc.constantFrom(0, 0, 0.1, 0.4, 0.5, 0.6, 0.9, 1, 1);
    const guard = fc.constantFrom(
      undefined,
      undefined,
      (k) => k % 3 !== 1,
      (k) => k % 97 === 5,
      (k) => k > 40,
    );
    const game = fc.constantFrom('0.16', '0.56', '0.106', '0.77', '0.127').map(digitsOf);
    check(
      80,
      fc.property(
        game,
        fc.integer({ min: 700, max: 1400 }),
        bound,
        bound,
        guard,
        fc.nat(1),
        (digits, change, a, b, allowed, more) => {
          const rule = octalRule(digits);
          const altered = (out) => ({
            single: (heap) => out.single(heap),
            sum: (heaps) => out.sum(heaps),
            splits(total) {
              const part = (share) => Math.floor(share * (total - 1));
              out.splits(total - more, part(Math.min(a, b)), part(Math.max(a, b)), allowed);
            },
          });
          agrees((heap, out) => rule(heap, heap < change ? out : altered(out)), 1800);
        },
      ),
    );
  });

  it('on runs that slide, grow, shrink and jump', () => {
    const end = fc.tuple(
      fc.constantFrom(0, 0.3, 0.5, 1, 1),
      fc.integer({ min: -70, max: 70 }),
      fc.constantFrom(1, 1, 7, 90),
    );
    const runs = fc.array(fc.tuple(end, end, fc.integer({ min: 1, max: 3 })), {
      minLength: 1,
      maxLength: 12,
      size: 'max',
    });
    check(
      100,
      fc.property(runs, fc.boolean(), (clauses, splits) => {
        const place = ([share, offset, wobble], n) => Math.floor(share * n) + offset - ((n * n) % wobble);
        agrees((n, out) => {
          for (const [from, to, every] of clauses) {
            if (n % every === 0) out.run(Math.max(0, place(from, n)), Math.min(n - 1, place(to, n)));
          }
          if (splits) out.splits(n, 1, n - 1);
          if (n > 5) out.sum([n - 1, n - 5, 0]);
          if (n > 2) out.pair(n - 2, 1);
        }, 600);
      }),
    );
  });
});

describe('work', () => {
  const stepsFor = (work) => {
    const before = stepsSpent();
    work();
    return stepsSpent() - before;
  };

  it('is linear for Nim', () => {
    const nim = new GrundySequence((n, out) => out.run(0, n - 1));
    expect(stepsFor(() => expect(nim.grundy(100_000)).toBe(100_000))).toBeLessThan(1_000_000);
  });

  it('resumes after any number of interruptions', () => {
    const rule = octalRule(digitsOf('0.16'));
    const withRuns = (n, out) => (n < 2000 ? rule(n, out) : [rule(n, out), out.run(n - 40, n - 20)]);
    const sequence = new GrundySequence(withRuns);
    let attempts = 0;
    while (withEffort(attempts % 2000, () => sequence.grundy(3000)) === undefined) attempts++;
    expect(attempts).toBeGreaterThan(100);
    expect(firstDifference(sequence, plainGrundyValues(withRuns, 3000))).toBe(-1);
  });
});

describe('rules that do not descend', () => {
  it.each([
    [(n, out) => out.single(n)],
    [(n, out) => out.single(n - 1)],
    [(n, out) => n > 0 && out.pair(0, n + 1)],
    [(n, out) => n > 0 && out.sum([0, -1])],
    [(n, out) => n > 200 && out.run(0, n)],
    [(n, out) => n > 200 && out.run(-1, 50)],
    [(n, out) => n > 200 && out.splits(n, 0, n >> 1)],
    [(n, out) => n > 200 && out.splits(n - 1, 1, n)],
    [(n, out) => n > 200 && out.splits(n, 1, n, (k) => k % 2 === 0)],
  ])('are refused: %s', (rule) => {
    expect(() => new GrundySequence(rule).grundy(300)).toThrow(NotDescending);
  });

  it('are not those whose bad moves are guarded or in an empty range', () => {
    agrees((n, out) => {
      out.splits(n, -3, n + 3, (k) => k > 0 && k < n && 2 * k !== n);
      out.splits(-1, 1, -1);
      out.run(n + 1, n);
    }, 400);
  });

  it("lets a rule's own error through and keeps the heaps before it", () => {
    const sequence = new GrundySequence((n, out) =>
      out.splits(n, 1, n - 1, (k) => {
        if (k === 30) throw new Error('faulty guard');
        return true;
      }),
    );
    expect(() => sequence.grundy(50)).toThrow('faulty guard');
    expect(sequence.known).toBe(31);
  });
});
