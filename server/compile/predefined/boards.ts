import { Board, type Cell, cells, checkered, count, grid, groups, has, put, type Step } from '../../boards/index.js';
import { GAME } from '../../program/types.js';
import { spend } from '../../theory/budget.js';
import type { Integer } from '../../theory/index.js';
import type { Game } from '../games/game.js';
import { requireSameKind } from '../games/identity.js';
import { machineSteps } from '../rulesets/board-rules.js';
import { loneRuleset } from '../rulesets/ruleset.js';
import { looseOrder } from '../runtime/ordering.js';
import { type Implementations, refuse } from './implementation.js';

export function boardOfText(text: string): Board {
  spend(4 * text.length);
  return Board.parse(text);
}

export function cellAt(board: Board, row: Integer, col: Integer): string {
  return typeof row === 'number' && typeof col === 'number' ? board.at(row, col) : '';
}

function boardOfPosition(game: Game): Board {
  const state = loneRuleset(game)?.stateOf(game.terms[0]);
  const boards = state?.filter((part) => part instanceof Board) ?? [];
  return boards.length === 1 ? boards[0] : refuse('board', 'board-position', game, GAME);
}

function countInList(items: readonly unknown[], sought: unknown): number {
  spend(items.length);
  requireSameKind(items, sought);
  return items.filter((item) => looseOrder(item, sought) === 0).length;
}

export const BOARDS = {
  grid: (rows: Integer, cols: Integer) => grid(Number(rows), Number(cols)),
  checkered: (rows: Integer, cols: Integer, first: string, second: string) =>
    checkered(Number(rows), Number(cols), first, second),
  rows: (board: Board) => board.rows,
  cols: (board: Board) => board.cols,
  cells,
  count: { forTypes: ([{ kind }]) => (kind === 'Board' ? count : countInList) },
  put: (board: Board, [row, col]: Cell, symbol: string) => put(board, Number(row), Number(col), symbol),
  has: (board: Board, pattern: string, steps?: readonly Step[]) => has(board, pattern, steps && machineSteps(steps)),
  groups: (board: Board, symbols: string, steps: readonly Step[]) => groups(board, symbols, machineSteps(steps)),
  board: boardOfPosition,
} satisfies Implementations;
