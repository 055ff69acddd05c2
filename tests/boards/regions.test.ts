// Splitting, symmetry and both searches, against plain search on whole boards written as strings.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board, checkered, grid, type PatternGame } from '../../server/boards/index.js';
import type { GuidedSpace } from '../../server/solve/guided-space.js';
import { MoveList } from '../../server/solve/move-list.js';
import { normalWinner } from '../../server/solve/normal-winner.js';
import { CycleFound, LEFT, RIGHT, type Side } from '../../server/solve/space.js';
import { valueOfTerm } from '../../server/solve/value-search.js';
import { starterWins } from '../../server/solve/winner-search.js';
import { withEffort } from '../../server/theory/budget.js';
import { nimber, numberValue, Rational, STAR, ZERO } from '../../server/theory/index.js';
import { searchGame, toValue } from '../support/naive-games.js';
import {
  type PlainRules,
  type PlainStage,
  plainCycles,
  plainGraph,
  plainStarterWins,
} from '../support/plain-patterns.js';
import {
  AMAZONS,
  CLOBBER,
  CRAM,
  clause,
  DOMINEERING,
  EAST,
  gameOf,
  HORIZONTAL,
  KONANE,
  ORTHOGONAL,
  randomBoard,
  randomRules,
  sizes,
  TOADS_AND_FROGS,
} from '../support/random-patterns.js';

/** Set it higher for a longer soak. */
const SCALE = Number(process.env.NIMBER_TEST_SCALE ?? 1);

function orCycle<Result>(work: () => Result): Result | 'cycle' {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof CycleFound) return 'cycle';
    throw thrown;
  }
}

function regionsOf(game: PatternGame, board: string) {
  const { space, position } = game.termOf(Board.parse(board));
  const list = new MoveList();
  space.decompose?.(position, list);
  return list.toSums()[0];
}

/** Skips a board with too many followers, or none. */
function expectPlainAnswers(rules: PlainRules, board: string, factor = 1): void {
  const graph = plainGraph(rules, board, 120);
  fc.pre(graph !== undefined && graph.size > 1);
  const [ownRules, ownBoard] = factor === 1 ? [rules, board] : spread(rules, board, factor);
  const game = gameOf(ownRules);
  const term = game.termOf(Board.parse(ownBoard));
  const cycles = plainCycles(graph, board);
  for (const [side, player] of (['left', 'right'] as const).entries()) {
    const wins = orCycle(() => starterWins([term], side as Side));
    if (wins !== 'cycle' || !cycles) expect(wins).toBe(plainStarterWins(graph, board, player));
  }
  const value = cycles ? 'cycle' : toValue(searchGame(board, (from, player) => graph.get(from)?.[player] ?? []));
  expect(orCycle(() => valueOfTerm(term))).toBe(value);
  if (cycles) expect(regionsOf(game, ownBoard).some(({ space }) => (space as GuidedSpace).finite)).toBe(false);
}

/** The same game drawn out by a factor, over many words. No pattern reads the filler. */
function spread(rules: PlainRules, board: string, factor: number): [PlainRules, string] {
  const rows = board.split('|').map((row) => [...row].join('~'.repeat(factor - 1)));
  const stretch = ({ before, after, steps = EAST }: PlainStage): PlainStage => ({
    before: before.replaceAll('?', '[xo.#k]'),
    after,
    steps: steps.map(([down, right]) => [down * factor, right * factor]),
  });
  const clauses = rules.map(({ mover, stages }) => ({ mover, stages: stages.map(stretch) }));
  return [clauses, rows.join(`|${`${'~'.repeat(rows[0].length)}|`.repeat(factor - 1)}`)];
}

describe('agree with plain search', () => {
  const small = randomBoard(sizes('1x6 1x9 7x1 2x3 2x4 4x2 3x3 3x4 4x3 2x6'), 'xxxooo....#k');

  test('on random rules', () => {
    fc.assert(fc.property(randomRules, small, expectPlainAnswers), { seed: 2, numRuns: 150 * SCALE });
  });

  test('on random rules over several words', () => {
    const property = fc.property(randomRules, small, fc.constantFrom(2, 3, 3, 4, 5, 7), expectPlainAnswers);
    fc.assert(property, { seed: 3, numRuns: 60 * SCALE });
  });

  test.each([
    ['Domineering', DOMINEERING, '3x4 4x4 2x7 3x6', '...#'],
    ['Cram', CRAM, '3x4 4x4 6x2', '...#'],
    ['Clobber', CLOBBER, '3x3 2x5 1x12', 'xxoo.'],
    ['Konane', KONANE, '4x4 3x6 1x14', 'xxoo.'],
    ['Toads and Frogs', TOADS_AND_FROGS, '1x9 2x5', 'xo.'],
    ['L-shaped tiles, which read walls', [clause('both', '..|.?', '##|#?', ORTHOGONAL)], '3x5 4x4 4x5', '...#'],
    [
      'tiles laid against walls',
      [clause('each', '#.?', '#x?', HORIZONTAL), clause('left', '[x#].', '?#', ORTHOGONAL)],
      '1x9 2x4',
      '..#',
    ],
    ['Amazons', AMAZONS, '2x3 1x6', 'xo...#'],
  ])('on %s', (_, rules, shapes, symbols) => {
    const property = fc.property(fc.constant(rules), randomBoard(sizes(shapes), symbols), expectPlainAnswers);
    fc.assert(property, { seed: 4, numRuns: 12 * SCALE });
  });
});

describe('regions', () => {
  const names = (game: PatternGame, board: string) =>
    regionsOf(game, board).map(({ space, position, negated }) => `${negated ? '-' : ''}${space.tag}:${position}`);

  test('are shared across places, reflections and board sizes', () => {
    const game = gameOf(DOMINEERING);
    const [corner] = names(game, '.#|.#|..');
    expect(names(game, '..###.|#.###.|#.##..|######|#.####')).toEqual([corner, corner]);
  });

  test('are negated by a symmetry that swaps the players', () => {
    for (const [rules, board, image] of [
      [DOMINEERING, '...|..#', '..|..|.#'],
      [CLOBBER, 'xxo', 'oox'],
      [TOADS_AND_FROGS, 'xx.o', 'x.oo'],
      [AMAZONS, 'x..|#..', '..#|..o'],
    ] as const) {
      const game = gameOf(rules);
      const [[own], [other]] = [names(game, board), names(game, image)];
      expect([`-${own}`, own.slice(1)]).toContain(other);
    }
  });

  test('leave out the cells that no move can reach', () => {
    expect(names(gameOf(CLOBBER), 'xx.o|x..o')).toEqual([]);
    const game = gameOf(TOADS_AND_FROGS);
    expect(names(game, '..x..')).toEqual(names(game, 'x..'));
  });

  test('each keep a wall that both read', () => {
    const game = gameOf([clause('both', '.#', 'x#', HORIZONTAL)]);
    const [half] = names(game, '.#');
    expect(names(game, '.#.')).toEqual([half, half]);
  });

  test('cancel with their negatives only where play must end', () => {
    const board = checkered(8, 8, 'x', 'o');
    const term = gameOf(CLOBBER).termOf(board);
    expect(withEffort(1e5, () => starterWins([term, { ...term, negated: true }], LEFT))).toBe(false);
    const shuffling = gameOf([clause('each', 'x.', '.x', HORIZONTAL)]).termOf(Board.parse('x.#o.'));
    expect(orCycle(() => starterWins([shuffling], LEFT))).toBe('cycle');
  });

  test('keep a move that changes nothing as a cycle', () => {
    const game = gameOf([...DOMINEERING, clause('left', '#x', '??', ORTHOGONAL)]);
    expect(orCycle(() => valueOfTerm(game.termOf(Board.parse('..#x'))))).toBe('cycle');
    expect(valueOfTerm(game.termOf(Board.parse('#.x')))).toBe(ZERO);
  });

  test('are given up where the rules tell too many symbols apart', () => {
    const letters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKL'];
    const game = gameOf(letters.slice(1).map((letter, index) => clause('both', letter, letters[index])));
    // Each letter is a chain of as many moves as its index: 37 + 2 moves in all.
    expect(valueOfTerm(game.termOf(Board.parse('Lc')))).toBe(STAR);
  });
});

describe('published results', () => {
  /** Asks with a little more effort each time. */
  function resumed<Result>(work: () => Result): Result {
    for (let steps = 50; ; steps = Math.ceil(steps * 1.2)) {
      const result = withEffort(steps, work);
      if (result !== undefined) return result;
    }
  }

  // The well-known outcomes of Domineering rectangles, and the Grundy value of Cram on 4 by 5.
  test('are reached by searches that are interrupted many times', () => {
    const domineering = gameOf(DOMINEERING);
    const fiveBySix = domineering.termOf(grid(5, 6));
    expect([LEFT, RIGHT].map((side) => resumed(() => starterWins([fiveBySix], side)))).toEqual([false, true]);
    expect(resumed(() => valueOfTerm(domineering.termOf(grid(5, 5))))).toBe(ZERO);
    expect(resumed(() => starterWins([domineering.termOf(grid(6, 6))], RIGHT))).toBe(true);
    const cram = gameOf(CRAM);
    expect(resumed(() => valueOfTerm(cram.termOf(grid(4, 5))))).toBe(nimber(2));
  });

  // Domineering is 0 on 5 by 5, 1 on 4 by 5, -1 on 3 by 5 and -3/2 on 3 by 4.
  test('give the winner of a sum through its value, where a search with cut-offs is lost', () => {
    const boards = [grid(5, 5), grid(4, 5), grid(3, 5), grid(3, 4)];
    const terms = boards.map((board) => gameOf(DOMINEERING).termOf(board));
    const hunches = { prefersSearch: false, positionsKeepGrowing: () => false };
    expect(withEffort(1e7, () => normalWinner(terms, LEFT, hunches))).toBe(RIGHT);
  });

  test("make a strip of Cram Dawson's Kayles, across word boundaries", () => {
    const values = [0, 0];
    for (let n = 2; n <= 140; n++) {
      const options = Array.from({ length: n - 1 }, (_, k) => values[k] ^ values[n - 2 - k]);
      values[n] = 0;
      while (options.includes(values[n])) values[n]++;
    }
    const game = gameOf(CRAM);
    expect(values.map((_, n) => valueOfTerm(game.termOf(grid(1, n))))).toEqual(values.map((n) => nimber(n)));
  });

  test('halve a Konane strip with each further stone, as plain search finds for short ones', () => {
    const game = gameOf(KONANE);
    for (const stones of [1, 3, 7, 21]) {
      if (stones < 20) expectPlainAnswers(KONANE, `.ox${'.x'.repeat(stones)}`);
      const strip = game.termOf(Board.parse(`.ox${'.x'.repeat(stones)}`));
      expect(valueOfTerm(strip)).toBe(numberValue(Rational.of(1, 2 ** stones)));
    }
  });

  test('are not reached on the largest board, where the budget stops the search', () => {
    const queens = Board.parse(`x${'.'.repeat(4094)}o`.replace(/.{64}/g, '$&|'));
    for (const term of [gameOf(DOMINEERING).termOf(grid(64, 64)), gameOf(AMAZONS).termOf(queens)]) {
      expect(withEffort(1e6, () => valueOfTerm(term))).toBeUndefined();
      expect(withEffort(1e6, () => starterWins([term], LEFT))).toBeUndefined();
    }
  });
});
