// The predefined functions on boards. Each throws BoardError on bad input.

import { EMPTY, MAX_CELLS, symbolsOf } from '../program/board-syntax.js';
import { type Pattern, parsePattern, type Step } from '../program/pattern-syntax.js';
import { spend } from '../theory/budget.js';
import { Board, BoardError, orThrow, TALLIED } from './board.js';
import { accepts, Matcher } from './matcher.js';
import { stageOf } from './stage.js';

export type Cell = [row: number, col: number];

const MOST_CACHED = 4096;

/** Rules call these functions millions of times with the same few strings. */
function cached<Result>(make: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MOST_CACHED) results.clear();
      result = make(text);
      results.set(text, result);
    }
    return result;
  };
}

const symbolsIn = cached(symbolsOf);

function oneSymbol(text: string): number {
  const symbols = symbolsIn(text);
  if (symbols.length !== 1) throw new BoardError({ code: 'not-one-symbol', text });
  return symbols[0];
}

export function grid(rows: number, cols: number): Board {
  if (rows < 0 || cols < 0) throw new BoardError({ code: 'negative-board-size', rows: `${rows}`, cols: `${cols}` });
  if (Math.max(rows, cols) > MAX_CELLS || rows * cols > MAX_CELLS) {
    throw new BoardError({ code: 'board-too-large', limit: MAX_CELLS });
  }
  return new Board(rows, cols, new Int32Array(rows * cols).fill(EMPTY));
}

/** `first` is at the top left. */
export function checkered(rows: number, cols: number, first: string, second: string): Board {
  const symbols = [oneSymbol(first), oneSymbol(second)];
  const cells = grid(rows, cols).cells.map((_, index) => symbols[(Math.floor(index / cols) + (index % cols)) % 2]);
  return new Board(rows, cols, cells);
}

/** In reading order: all the cells, or those that hold one of `symbols`. */
export function cells(board: Board, symbols?: string): Cell[] {
  const test = symbols === undefined ? undefined : symbolsIn(symbols);
  const found: Cell[] = [];
  for (let row = 0, index = 0; row < board.rows; row++) {
    for (let col = 0; col < board.cols; col++) if (accepts(test, board.cells[index++])) found.push([row, col]);
  }
  return found;
}

/** How many cells hold one of `symbols`. */
export function count(board: Board, symbols: string): number {
  const { cells } = board;
  const first = symbols.charCodeAt(0);
  let found = 0;
  if (symbols.length === 1 && first < TALLIED) {
    if (board.tally) return board.tally[first];
    // Adds 1 where the two are equal, with no branch to mispredict.
    for (let i = 0; i < cells.length; i++) found += ((cells[i] ^ first) - 1) >>> 31;
  } else {
    const test = symbolsIn(symbols);
    for (let i = 0; i < cells.length; i++) if (accepts(test, cells[i])) found++;
  }
  return found;
}

export function put(board: Board, row: number, col: number, symbol: string): Board {
  const { rows, cols } = board;
  if (!board.contains(row, col)) {
    throw new BoardError({ code: 'cell-off-board', row: `${row}`, col: `${col}`, rows, cols });
  }
  const cells = board.cells.slice();
  cells[row * cols + col] = oneSymbol(symbol);
  return new Board(rows, cols, cells);
}

class Finder extends Matcher {
  private cells: Int32Array = new Int32Array(0);

  constructor(
    readonly pattern: Pattern,
    private readonly steps: readonly Step[] | undefined,
  ) {
    super(stageOf({ before: pattern, after: pattern }, steps));
  }

  looksAlong(steps: readonly Step[] | undefined): boolean {
    const own = this.steps;
    if (own === steps) return true;
    if (!own || !steps || own.length !== steps.length) return false;
    for (let i = 0; i < own.length; i++) if (own[i][0] !== steps[i][0] || own[i][1] !== steps[i][1]) return false;
    return true;
  }

  findsIn({ rows, cols, cells }: Board): boolean {
    this.cells = cells;
    for (let index = 0; index < cells.length; index++) if (this.matchFrom(index, rows, cols)) return true;
    return false;
  }

  protected passes(test: number, index: number): boolean {
    return accepts(this.stage.tests[test], this.cells[index]);
  }

  protected matched(): boolean {
    return true;
  }
}

const MOST_FINDERS = 16;
const findersOf = cached((): Finder[] => []);

/** Whether the pattern can be laid somewhere. `steps` may be left out where a move could leave out `along`. */
export function has(board: Board, pattern: string, steps?: readonly Step[]): boolean {
  const finders = findersOf(pattern);
  for (let i = 0; i < finders.length; i++) if (finders[i].looksAlong(steps)) return finders[i].findsIn(board);
  const finder = new Finder(finders[0]?.pattern ?? orThrow(parsePattern(pattern)), steps);
  if (finders.unshift(finder) > MOST_FINDERS) finders.pop();
  return finder.findsIn(board);
}

/** The connected sets of cells that hold one of `symbols`, in reading order. A step joins two cells both ways. */
export function groups(board: Board, symbols: string, steps: readonly Step[]): Cell[][] {
  const { cols } = board;
  const test = symbolsIn(symbols);
  const taken = new Uint8Array(board.cells.length);
  const take = (index: number, group: number[]): void => {
    if (taken[index] === 1 || !accepts(test, board.cells[index])) return;
    taken[index] = 1;
    group.push(index);
  };
  const cellAt = (index: number): Cell => [Math.floor(index / cols), index % cols];
  const found: Cell[][] = [];
  for (let seed = 0; seed < taken.length; seed++) {
    const group: number[] = [];
    take(seed, group);
    for (const index of group) {
      const [row, col] = cellAt(index);
      spend(steps.length);
      for (const [down, right] of steps) {
        if (board.contains(row + down, col + right)) take(index + down * cols + right, group);
        if (board.contains(row - down, col - right)) take(index - down * cols - right, group);
      }
    }
    if (group.length > 0) found.push(group.sort((a, b) => a - b).map(cellAt));
  }
  return found;
}
