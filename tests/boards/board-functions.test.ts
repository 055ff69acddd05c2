// Expected results are worked out from the definitions, or come from tests/support/plain-patterns.ts.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board, BoardError, cells, checkered, count, grid, groups, has, put } from '../../server/boards/index.js';
import { plainMoves } from '../support/plain-patterns.js';
import { COMPASS, EAST, ORTHOGONAL, randomBoard, randomRules, sizes } from '../support/random-patterns.js';

function faultOf(work: () => unknown): string | undefined {
  try {
    work();
  } catch (thrown) {
    if (thrown instanceof BoardError) return thrown.problem.code;
  }
  return undefined;
}

const board = Board.parse('xo.|x🐸x');

test('grid and checkered make boards of any allowed size', () => {
  expect([grid(2, 3), checkered(2, 4, 'x', 'o')].map(String)).toEqual(['...|...', 'xoxo|oxox']);
  expect(faultOf(() => grid(-1, 2))).toBe('negative-board-size');
  expect(faultOf(() => grid(64, 65))).toBe('board-too-large');
  expect(faultOf(() => grid(1e300, 0))).toBe('board-too-large');
  expect(faultOf(() => checkered(2, 2, 'xx', 'o'))).toBe('not-one-symbol');
});

test('cells and count take any of several symbols', () => {
  expect(cells(board, 'o🐸').map(String)).toEqual(['0,1', '1,1']);
  expect(cells(board)).toHaveLength(6);
  expect(['x', 'xo', 'xx', '🐸', '', 'k'].map((symbols) => count(board, symbols))).toEqual([3, 4, 3, 1, 0, 0]);
});

test('put makes a new board, and a cell off the board is empty text', () => {
  expect([put(board, 0, 2, '#'), board].map(String)).toEqual(['xo#|x🐸x', 'xo.|x🐸x']);
  expect([board.at(1, 1), board.at(0, 3), board.at(-1, 0)]).toEqual(['🐸', '', '']);
  expect(faultOf(() => put(board, 0, 3, 'x'))).toBe('cell-off-board');
  expect(faultOf(() => put(board, 0, 0, ''))).toBe('not-one-symbol');
});

test('has finds a pattern just where a move could lay it', () => {
  const property = fc.property(randomRules, randomBoard(sizes('1x5 3x3 4x5'), 'xo.#'), ([{ stages }], text) => {
    const [{ before, steps }] = stages;
    const canMove = plainMoves([{ mover: 'both', stages: stages.slice(0, 1) }], text, 'left').length > 0;
    expect(has(Board.parse(text), before, steps)).toBe(canMove);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(faultOf(() => has(board, 'xo'))).toBe('pattern-needs-directions');
});

test('groups are joined both ways along each step, and not round the edge', () => {
  const sizesOf = (steps) => groups(Board.parse('x.x|xx.|..x'), 'x', steps).map((group) => group.length);
  expect([ORTHOGONAL, COMPASS, EAST].map(sizesOf)).toEqual([[3, 1, 1], [5], [1, 1, 2, 1]]);
});

test('a board takes the case of the symbols that a ruleset knows', () => {
  const known = new Set(Board.parse('TF.').cells);
  expect(String(Board.parse('tT.f').withKnownSymbols(known))).toBe('TT.F');
  expect(faultOf(() => board.withKnownSymbols(known))).toBe('unknown-symbol');
});
