import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { deepestPosition, forgetDeepest } from '../../server/solve/job.js';
import type { MoveList } from '../../server/solve/move-list.js';
import { bestPlay, canCycle, followers, misereGrundy, playWinner, smithValue } from '../../server/solve/play/index.js';
import type { Pace } from '../../server/solve/play/state-search.js';
import { CycleFound, DRAW, LEFT, opponent, RIGHT, SIDES, Space, type Term } from '../../server/solve/space.js';
import { withEffort } from '../../server/theory/budget.js';
import {
  explore,
  mex,
  nameOf,
  optionsOf,
  type Rules,
  randomRules,
  smithByMarking,
  solveByRounds,
  TableSpace,
} from './play-oracle.js';

const runs = (numRuns: number) => ({ seed: 1901, numRuns: Number(process.env.NIMBER_RUNS ?? numRuns) });

const pick = fc.tuple(fc.nat(99), fc.boolean());
const lone = (rules: fc.Arbitrary<Rules>) => fc.tuple(fc.tuple(rules, pick));
const sum = (rules: fc.Arbitrary<Rules>) => fc.array(fc.tuple(rules, pick), { maxLength: 3 });

function build(parts: readonly [Rules, [number, boolean]][]): Term[] {
  return parts.map(([rules, [at, negated]]) => {
    const { length } = rules.options;
    return new TableSpace(rules).term(length - 1 - (at % 3), negated);
  });
}

const KINDS = {
  'games with cycles': lone(randomRules({ size: 25 })),
  'games with goals': lone(randomRules({ size: 25, goals: true })),
  'games with no cycle': lone(randomRules({ size: 25, acyclic: true })),
  'games that split': lone(randomRules({ size: 10, splits: true })),
  sums: sum(randomRules({ size: 3, splits: true })),
};

/** Asks again with a little more effort each time, so that the work is cut short at many different places. */
function inFits<Result>(step: number, work: () => Result): Result {
  for (let effort = 1; ; effort += step) {
    const done = withEffort(effort, () => [work()]);
    if (done) return done[0];
  }
}

/** Small games end within one turn at the usual pace, so these bring in the near search and the threat search. */
const paces = fc.oneof(
  fc.constant(undefined),
  fc.record({
    firstTurn: fc.integer({ min: 1, max: 12 }),
    nearShare: fc.constantFrom(0.1, 1, 3),
    repetitionShare: fc.constantFrom(0, 0, 0.1, 2),
  }),
);

describe.each(Object.entries(KINDS))('%s, against solving by rounds', (_, kind) => {
  function check(
    run: <Result>(work: () => Result) => Result,
    prepare = (_terms: Term[], _misere: boolean, _pace?: Pace) => {},
  ) {
    const property = fc.property(kind, fc.boolean(), fc.nat(), paces, (parts, wantsMisere, order, pace) => {
      const root = build(parts);
      const misere = wantsMisere && root.every((term) => !term.space.verdict);
      prepare(root, misere, pace);
      solveByRounds(root, misere)
        .slice(0, 30)
        .forEach(({ terms, results }, index) => {
          for (const side of SIDES) {
            // The two questions share a table, so they come in every order.
            const asked = (order >> ((2 * index + side) % 30)) & 3;
            if (asked !== 0) expect(run(() => playWinner({ terms, misere }, side, pace))).toBe(results[side].winner);
            if (asked < 2) expect(run(() => bestPlay({ terms, misere }, side, pace))).toEqual(results[side]);
          }
        });
    });
    fc.assert(property, runs(80));
  }

  it('gives the winner and the remoteness', () => check((work) => work()));

  it('resumes after interruptions', () => check((work) => inFits(7, work)));

  it('is whole after a search that was given up', () =>
    check(
      (work) => work(),
      (terms, misere, pace) => {
        withEffort(90, () => bestPlay({ terms, misere }, RIGHT, pace));
        withEffort(60, () => playWinner({ terms, misere }, LEFT, pace));
      },
    ));

  it('may be called from inside a rule', () =>
    check(
      (work) => work(),
      (terms, misere, pace) => {
        let nesting = 0;
        for (const { space } of terms as { space: TableSpace }[]) {
          space.guard = (position) => {
            if (nesting++ < 2) {
              const inner = { terms: [space.term((position * 5 + 1) % space.rules.options.length)], misere };
              (position % 2 === 0 ? bestPlay : playWinner)(inner, position % 3 === 0 ? LEFT : RIGHT, pace);
            }
            nesting--;
          };
        }
      },
    ));
});

/** A game on the whole numbers, with the same moves for both players. */
class NumberGame extends Space {
  readonly closed = true;

  constructor(
    private readonly next: (n: number) => number[],
    readonly impartial = true,
  ) {
    super();
  }

  moves(n: number, _side: number, out: MoveList): void {
    for (const target of this.next(n)) out.addMove(this.tag, target);
  }

  at(position: number) {
    return { terms: [{ space: this, position, negated: false }], misere: false };
  }
}

describe('long and endless games', () => {
  it('counts down from a million', () => {
    const countdown = new NumberGame((n) => (n > 0 ? [n - 1] : []));
    expect(bestPlay(countdown.at(1_000_001), LEFT)).toEqual({ winner: LEFT, length: 1_000_001 });
    expect(canCycle(countdown.at(300_000).terms)).toBe(false);
    expect(misereGrundy(countdown.at(300_000).terms)).toBe(1);
  });

  it('draws on a long ring', () => {
    const ring = new NumberGame((n) => [(n + 1) % 200_000]);
    expect(playWinner(ring.at(0), LEFT)).toBe(DRAW);
    expect(canCycle(ring.at(0).terms)).toBe(true);
  });

  it('takes positions up to 2^31 - 1', () => {
    const top = 2 ** 31 - 1;
    const game = new NumberGame((n) => (n > top - 5 ? [n - 1] : []), false);
    expect(bestPlay(game.at(top), RIGHT)).toEqual({ winner: RIGHT, length: 5 });
  });

  it('finds a short win beside an endless branch', () => {
    // From 3 one may count down to 0, or go to 10 and from there up for ever.
    const rule = (n: number) => (n >= 10 ? [n + 1] : n === 3 ? [10, 2] : n > 0 ? [n - 1] : []);
    expect(playWinner(new NumberGame(rule).at(3), LEFT)).toBe(LEFT);
    expect(bestPlay(new NumberGame(rule).at(3), LEFT)).toEqual({ winner: LEFT, length: 3 });
  });

  it('does not take a short win that it sees first for the shortest', () => {
    // 1 leads to a loss in 40 that is already solved, and to a fan so wide that the loss in 4 below it is seen late.
    const game = new NumberGame((n) => {
      if (n === 1) return [140, 2];
      if (n === 2) return Array.from({ length: 90_000 }, (_, k) => 1000 + k);
      return n >= 1000 ? [102] : n > 100 ? [n - 1] : [];
    });
    expect(bestPlay(game.at(140), LEFT).length).toBe(40);
    expect(bestPlay(game.at(1), LEFT)).toEqual({ winner: LEFT, length: 5 });
  });

  it('says how deep an interrupted search went', () => {
    const growing = new NumberGame((n) => [n + 1]);
    expect(withEffort(100_000, () => playWinner(growing.at(0), LEFT))).toBeUndefined();
    const deepest = deepestPosition();
    expect(deepest?.depth).toBeGreaterThan(1000);
    expect(deepest?.terms[0].position).toBe((deepest?.depth ?? 0) - 1);
    forgetDeepest();
    expect(deepestPosition()).toBeUndefined();
  });
});

describe('misère Nim', () => {
  it("follows Bouton's rule", () => {
    const nim = new NumberGame((n) => [...Array(n).keys()]);
    const heaps = fc.array(fc.nat(7), { maxLength: 4 });
    const property = fc.property(heaps, (sizes) => {
      const terms = sizes.flatMap((size) => nim.at(size).terms);
      const total = sizes.reduce((a, b) => a ^ b, 0);
      const genus = sizes.every((size) => size <= 1) ? total ^ 1 : total;
      expect(playWinner({ terms, misere: true }, LEFT)).toBe(genus === 0 ? RIGHT : LEFT);
      expect(misereGrundy(terms)).toBe(genus);
    });
    fc.assert(property, runs(200));
  });
});

describe('other questions, against their definitions', () => {
  const anySum = fc.oneof(sum(randomRules({ size: 3, splits: true })), lone(randomRules({ size: 6, goals: true })));
  const impartialSum = (acyclic: boolean) =>
    fc.oneof(
      sum(randomRules({ size: 3, impartial: true, splits: true, acyclic })),
      lone(randomRules({ size: 12, impartial: true, acyclic })),
    );

  it('canCycle: some follower is left when the dead ends are peeled away', () => {
    const property = fc.property(anySum, (parts) => {
      const root = build(parts);
      const nodes = explore(root);
      for (let before = -1; before !== nodes.size; ) {
        before = nodes.size;
        for (const [name, { options }] of nodes)
          if (!options.flat().some((next) => nodes.has(next))) nodes.delete(name);
      }
      expect(inFits(5, () => canCycle(root))).toBe(nodes.size > 0);
    });
    fc.assert(property, runs(300));
  });

  it('smithValue', () => {
    const property = fc.property(impartialSum(false), (parts) => {
      const root = build(parts);
      expect(inFits(50, () => smithValue(root))).toBe(smithByMarking(root));
    });
    fc.assert(property, runs(300));
  });

  it('misereGrundy', () => {
    const property = fc.property(impartialSum(true), (parts) => {
      const root = build(parts);
      const nodes = explore(root);
      const known = new Map<string, number>();
      const plain = (name: string): number => {
        const options = nodes.get(name)?.options[LEFT] ?? [];
        if (!known.has(name)) known.set(name, options.length === 0 ? 1 : mex(options.map(plain)));
        return known.get(name) as number;
      };
      expect(inFits(20, () => misereGrundy(root))).toBe(plain(nameOf(root)));
    });
    fc.assert(property, runs(200));
    expect(() => misereGrundy(new NumberGame((n) => [1 - n]).at(0).terms)).toThrow(CycleFound);
  });

  it('followers, by any moves and by alternating ones', () => {
    const partizan = fc.oneof(
      sum(randomRules({ size: 3, splits: true, impartial: false })),
      lone(randomRules({ size: 8, goals: true })),
    );
    const property = fc.property(partizan, (parts) => {
      const root = build(parts);
      expect(followers(root).map(nameOf).sort()).toEqual([...explore(root).keys()].sort());

      const states = new Map([[RIGHT + nameOf(root), { terms: root, side: SIDES[RIGHT] }]]);
      for (const { terms, side } of states.values()) {
        for (const next of optionsOf(terms, side)) {
          states.set(opponent(side) + nameOf(next), { terms: next, side: opponent(side) });
        }
      }
      const alternating = new Set([...states.values()].map(({ terms }) => nameOf(terms)));
      expect(followers(root, RIGHT).map(nameOf).sort()).toEqual([...alternating].sort());
    });
    fc.assert(property, runs(200));
  });

  it('followers leaves out only the terms that the caller calls empty', () => {
    const nim = new NumberGame((n) => [...Array(n).keys()]);
    const terms = [...nim.at(1).terms, ...nim.at(2).terms];
    const sizes = (sums: Term[][]) =>
      sums
        .map((one) =>
          one
            .map((term) => term.position)
            .sort()
            .join(''),
        )
        .sort();
    expect(sizes(followers(terms))).toEqual(['00', '01', '02', '11', '12']);
    expect(sizes(followers(terms, undefined, (term) => term.position === 0))).toEqual(['', '1', '11', '12', '2']);
  });
});
