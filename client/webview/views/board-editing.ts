// Changing the cells of a position's boards.
import { boardIn } from '../../../server/present/draw/pictures/boards.js';
import { isPosition, summandsOf } from '../../../server/present/draw/pictures/picture.js';
import { cellOf, type Target } from '../../../server/present/draw/targets.js';
import type { BoardData, FormData, TermData } from '../../../server/protocol/data.js';
import type { Variation } from '../../../server/protocol/explorer-requests.js';
import type { TurnStudy } from '../../../server/protocol/studies.js';

export type Boards = NonNullable<Variation['boards']>;

/** A brush that turns a cell to the next symbol that it may hold. */
export const NEXT_SYMBOL = 'next';

export function boardOf(term: TermData | undefined): BoardData | undefined {
  return isPosition(term) ? boardIn(term.state) : undefined;
}

export function hasBoard({ form, symbols }: TurnStudy): boolean {
  return summandsOf(form).some((term, summand) => boardOf(term) && symbols[summand]);
}

/** What may stand on the board of one summand, or of any. */
export function symbolsOf({ symbols }: TurnStudy, summand?: number): string[] {
  const known = (summand === undefined ? symbols : [symbols[summand]]).flatMap((one) => one?.known ?? []);
  return [...new Set(['.', ...known.filter((symbol) => symbol !== '#'), '#'])];
}

/** The form as the engine will have it, without waiting for the engine. */
export function withBoards(form: FormData, boards: Boards): FormData {
  const terms = summandsOf(form).map((term, summand): TermData => {
    const value = boards.find((edited) => edited.summand === summand)?.board;
    if (!value || !isPosition(term)) return term;
    return { ...term, state: term.state.map((part) => (part.kind === 'board' ? { kind: 'board', value } : part)) };
  });
  return { ...form, terms };
}

/** The changed boards that make `start` into `form`. Undefined if more than boards would have to change. */
export function boardsReaching(start: FormData, form: FormData): Boards | undefined {
  const written = summandsOf(start);
  const boards = summandsOf(form).flatMap((term, summand) => {
    const board = boardOf(term);
    return board && !isSame(board, boardOf(written[summand])) ? [{ summand, board }] : [];
  });
  return isSame(summandsOf(withBoards(start, boards)), summandsOf(form)) ? boards : undefined;
}

function isSame<Data>(one: Data, other: Data): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The changed boards after a click on a cell. `start` is the position with none changed. */
export function painted(start: TurnStudy, boards: Boards, target: Target, brush: string): Boards {
  const cell = cellOf(target);
  const board = cell && boardOf(withBoards(start.form, boards).terms[cell.summand]);
  if (!cell || !board) return boards;
  const { summand, row, column } = cell;
  const symbols = symbolsOf(start, summand);
  const next = symbols[(symbols.indexOf(board.rows[row][column]) + 1) % symbols.length];
  const symbol = brush === NEXT_SYMBOL ? next : brush;
  if (!symbols.includes(symbol)) return boards;
  const rows = board.rows.with(row, board.rows[row].with(column, symbol));
  const isAsWritten = isSame(rows, boardOf(summandsOf(start.form)[summand])?.rows);
  return [
    ...boards.filter((edited) => edited.summand !== summand),
    ...(isAsWritten ? [] : [{ summand, board: { rows } }]),
  ];
}
