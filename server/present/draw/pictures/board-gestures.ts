// The clicks that make a move on a board, told from the cells that it changes.
import type { BoardData, SideName } from '../../../protocol/data.js';
import { click, type Gesture } from './picture.js';

export interface Change {
  readonly row: number;
  readonly column: number;
  readonly from: string;
  readonly to: string;
}

export function cellSpot({ row, column }: Pick<Change, 'row' | 'column'>): string {
  return `cell/${row}/${column}`;
}

/** None if the boards differ in size. */
export function changesBetween(before: BoardData, after: BoardData | undefined): Change[] {
  if (after?.rows.length !== before.rows.length || after.rows[0].length !== before.rows[0].length) return [];
  return before.rows.flatMap((symbols, row) =>
    symbols.flatMap((from, column) => {
      const to = after.rows[row][column];
      return from === to ? [] : [{ row, column, from, to }];
    }),
  );
}

export function isPiece(symbol: string): boolean {
  return symbol !== '.' && symbol !== '#';
}

/** A piece, its target and then any wall that it makes; or, where no one piece has moved, all the cells that change. */
export function boardGestures(changes: readonly Change[]): Gesture[] {
  const arrivals = changes.filter(({ to }) => isPiece(to));
  const departures = changes.filter(({ from, to }) => isPiece(from) && !isPiece(to));
  const alike = departures.filter(({ from }) => from === arrivals[0]?.to);
  // A piece may be promoted as it moves.
  const movers = alike.length > 0 ? alike : departures;
  if (arrivals.length === 1 && movers.length === 1) {
    const walls = changes.filter(({ to }) => to === '#');
    return [click(...[movers[0], arrivals[0], ...walls].map(cellSpot))];
  }
  // A stone that is put down may capture others, or turn them over.
  const placed = arrivals.filter(({ from }) => from === '.');
  const chosen = placed.length === 1 && alike.length === 0 ? placed : changes;
  return chosen.length > 0 ? [{ spots: chosen.map(cellSpot), inAnyOrder: true }] : [];
}

/** The domino that is pushed is an end of the run that falls, and the run goes on from it as far as a gap. */
export function topplingGestures(board: BoardData, changes: readonly Change[], side: SideName): Gesture[] {
  const [first, last] = [changes[0], changes[changes.length - 1]];
  if (!first || first.row !== last.row || changes.some(({ to }) => to !== '.')) return boardGestures(changes);
  const endsAt = (column: number): boolean => !isPiece(board.rows[first.row][column] ?? '.');
  const pushed = [...(endsAt(last.column + 1) ? [first] : []), ...(endsAt(first.column - 1) ? [last] : [])];
  const own = pushed.filter(({ from }) => from !== (side === 'left' ? 'o' : 'x'));
  return own.length > 0 ? own.map((cell) => click(cellSpot(cell))) : boardGestures(changes);
}
