import { Board, cells, checkered, count, grid, groups, has, put, type Step } from '../../boards/index.js';
import { GAME, type Type } from '../../program/types.js';
import { spend } from '../../theory/budget.js';
import type { Integer } from '../../theory/index.js';
import type { Game } from '../model/games/game.js';
import { requireSameKind } from '../model/games/identity.js';
import { looseOrder } from '../model/games/ordering.js';
import { loneRuleset } from '../model/games/ruleset.js';
import { fail } from '../model/runtime/failures.js';
import { requireNoMatchByValue } from '../questions/matching.js';
import { machineSteps } from '../rulesets/board-rules.js';
import { type Implementations, refuse } from './implementation.js';

export function boardOfText(text: string): Board {
  spend(4 * text.length);
  return Board.parse(text);
}

export function cellAt(board: Board, row: Integer, col: Integer): string {
  return typeof row === 'number' && typeof col === 'number' ? board.at(row, col) : '';
}

// These two refuse a number before it is rounded to a machine's, so that the message quotes it as it is.

function machineSize(rows: Integer, cols: Integer): [number, number] {
  if (rows >= 0 && cols >= 0) return [Number(rows), Number(cols)];
  return fail({ code: 'bad-board', problem: { code: 'negative-board-size', rows: `${rows}`, cols: `${cols}` } });
}

function putAt(board: Board, [row, col]: readonly [Integer, Integer], symbol: string): Board {
  if (typeof row === 'number' && typeof col === 'number') return put(board, row, col, symbol);
  const { rows, cols } = board;
  return fail({ code: 'bad-board', problem: { code: 'cell-off-board', row: `${row}`, col: `${col}`, rows, cols } });
}

function boardOfPosition(game: Game): Board {
  const state = loneRuleset(game)?.stateOf(game.terms[0]);
  const boards = state?.filter((part) => part instanceof Board) ?? [];
  return boards.length === 1 ? boards[0] : refuse('board', 'board-position', game, GAME);
}

function countInList(items: readonly unknown[], sought: unknown, type: Type): number {
  spend(items.length);
  requireSameKind(items, sought);
  const others = items.filter((item) => looseOrder(item, sought) !== 0);
  requireNoMatchByValue(sought, others, type);
  return items.length - others.length;
}

export const BOARDS = {
  grid: (rows: Integer, cols: Integer) => grid(...machineSize(rows, cols)),
  checkered: (rows: Integer, cols: Integer, first: string, second: string) =>
    checkered(...machineSize(rows, cols), first, second),
  rows: (board: Board) => board.rows,
  cols: (board: Board) => board.cols,
  cells,
  count: {
    forTypes: ([{ kind }, type]) =>
      kind === 'Board' ? count : (items: unknown[], item: unknown) => countInList(items, item, type),
  },
  put: putAt,
  has: (board: Board, pattern: string, steps?: readonly Step[]) => has(board, pattern, steps && machineSteps(steps)),
  groups: (board: Board, symbols: string, steps: readonly Step[]) => groups(board, symbols, machineSteps(steps)),
  board: boardOfPosition,
} satisfies Implementations;
