// Expected moves come from tests/support/plain-patterns.ts.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board, count, grid, type PatternGame } from '../../server/boards/index.js';
import { MoveList } from '../../server/solve/move-list.js';
import { LEFT, RIGHT, type Side, type Term } from '../../server/solve/space.js';
import { plainMoves } from '../support/plain-patterns.js';
import {
  AMAZONS,
  CLOBBER,
  clause,
  DOMINEERING,
  EAST,
  gameOf,
  KONANE,
  movesOf,
  randomBoard,
  randomRules,
  sizes,
} from '../support/random-patterns.js';

function followers({ space, position }: Term, side: Side): Term[] {
  const list = new MoveList();
  space.moves(position, side, list);
  return list.toSums().flat();
}

const distinct = (boards: Board[]) => [...new Set(boards.map(String))].sort();

function options(game: PatternGame, board: string, side: Side): string[] {
  return distinct(followers(game.termOf(Board.parse(board)), side).map((term) => game.boardOf(term)));
}

describe('moves', () => {
  const boards = randomBoard(sizes('1x1 1x7 6x1 3x3 3x4 4x8 2x17 6x6 5x7 9x8'), 'xxoo...#k');

  test('of random rules are those of plain matching, cell by cell and compiled', () => {
    const property = fc.property(randomRules, boards, (rules, board) => {
      const game = gameOf(rules);
      for (const [side, player] of (['left', 'right'] as const).entries()) {
        const expected = plainMoves(rules, board, player);
        expect(distinct(movesOf(rules, player).flatMap((move) => move.apply(Board.parse(board))))).toEqual(expected);
        expect(options(game, board, side as Side)).toEqual(expected);
        for (const term of followers(game.termOf(Board.parse(board)), side as Side).slice(0, 3)) {
          const again = game.termOf(game.boardOf(term));
          expect([again.space.tag, again.position]).toEqual([term.space.tag, term.position]);
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('are right where the shapes are too many to compile', () => {
    const board = `x${'o.'.repeat(70)}`;
    expect(options(gameOf(KONANE), board, LEFT)).toEqual(plainMoves(KONANE, board, 'left'));
  });

  test('of a queen go on from where it lands', () => {
    expect(options(gameOf(AMAZONS), 'x..', LEFT)).toEqual(['#.x', '#x.', '.#x', '.x#']);
  });

  test("of Right's two-dimensional pattern are turned half round", () => {
    const game = gameOf([clause('each', 'x.|..', '.#|.x')]);
    expect(options(game, 'x.|..', LEFT)).toEqual(['.#|.x']);
    expect(options(game, '..|.o', RIGHT)).toEqual(['o.|#.']);
  });

  test('on the largest board are one for each pair of neighbours', () => {
    expect(followers(gameOf(DOMINEERING).termOf(grid(64, 64)), LEFT)).toHaveLength(63 * 64);
  });

  test('on a board with no cells are none', () => {
    const game = gameOf(DOMINEERING);
    for (const board of [grid(0, 0), grid(3, 0), grid(0, 3)]) expect(followers(game.termOf(board), LEFT)).toEqual([]);
  });

  test('along a step longer than any board are none', () => {
    expect(options(gameOf([clause('both', '..', '##', [[0, 2 ** 32 + 1]])]), '...', LEFT)).toEqual([]);
  });
});

describe('endings', () => {
  test('are asked once for each position and side, stop play, and give verdicts', () => {
    const asked: string[] = [];
    const ending = (board: Board, side: Side) => {
      asked.push(`${board} ${side}`);
      return count(board, 'o') === 1 ? (side === LEFT ? RIGHT : 'end') : undefined;
    };
    const start = gameOf(CLOBBER, { ending, hasGoals: true }).termOf(Board.parse('xoxo'));
    const { space } = start;
    const [next] = followers(start, LEFT);
    for (let round = 0; round < 2; round++) {
      expect(space.verdict?.(start.position, LEFT)).toBeUndefined();
      expect([space.verdict?.(next.position, LEFT), space.verdict?.(next.position, RIGHT)]).toEqual([RIGHT, undefined]);
      expect([...followers(next, LEFT), ...followers(next, RIGHT)]).toEqual([]);
    }
    expect(asked).toEqual(['xoxo 0', '.xxo 0', '.xxo 1']);
    expect(space.decompose).toBeUndefined();
  });

  test('keep their board while they ask about another position', () => {
    const seen: string[] = [];
    const game: PatternGame = gameOf([clause('both', 'x.', '.x', EAST)], {
      ending: (board) => {
        if (board.at(0, 0) === 'x') options(game, '.x.', LEFT);
        seen.push(String(board));
        return undefined;
      },
    });
    expect(options(game, 'x..', LEFT)).toEqual(['.x.']);
    expect(seen).toEqual(['.x.', 'x..']);
  });
});
