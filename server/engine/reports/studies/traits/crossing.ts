import { Board } from '../../../../boards/index.js';
import type { SideName } from '../../../../protocol/data.js';
import type { Traits } from '../../../../protocol/studies.js';
import { sideNamed } from '../../../model/games/describe.js';
import type { WrittenRuleset } from '../../../rulesets/written-ruleset.js';
import { type State, statesAfter } from './trying.js';

const LONGEST_SIDE = 50;
const EMPTY = '.'.charCodeAt(0);

/** Whether a cell holds a piece, by its line among those to cross and its place along that line. */
type Pieces = (line: number, place: number) => boolean;

/** For each player, the lines whose first and last the player wins by joining, as in Hex. */
export function linesCrossed(ruleset: WrittenRuleset, state: State): Traits['crosses'] {
  const boards = state.filter((part) => part instanceof Board);
  if (!ruleset.convention.hasGoals || boards.length !== 1) return undefined;
  const [{ rows, cols }] = boards;
  if (Math.min(rows, cols) < 2 || Math.max(rows, cols) > LONGEST_SIDE) return undefined;
  const stateWith = (piece: number, holds: Pieces): State => {
    const cells = Int32Array.from({ length: rows * cols }, (_, cell) =>
      holds(Math.floor(cell / cols), cell % cols) ? piece : EMPTY,
    );
    return state.map((part) => (part instanceof Board ? new Board(rows, cols, cells) : part));
  };
  const empty = stateWith(EMPTY, () => false);
  const linesOf = (side: SideName): 'rows' | 'columns' | undefined => {
    const piece = pieceOf(ruleset, empty, side);
    if (piece === undefined) return undefined;
    const winsWith = (holds: Pieces): boolean => {
      const ending = ruleset.endingOf(stateWith(piece, holds));
      return ending === side || ending === 'previous';
    };
    if (isWonByCrossing(rows, cols, winsWith)) return 'rows';
    const winsTurned = (holds: Pieces): boolean => winsWith((row, column) => holds(column, row));
    return isWonByCrossing(cols, rows, winsTurned) ? 'columns' : undefined;
  };
  return { left: linesOf('left'), right: linesOf('right') };
}

/** What the player's first move on an empty board puts down. The rules need not declare their pieces. */
function pieceOf(ruleset: WrittenRuleset, empty: State, side: SideName): number | undefined {
  const board = statesAfter(ruleset, empty, sideNamed(side))[0]?.find((part) => part instanceof Board);
  return board?.cells.find((symbol) => symbol !== EMPTY);
}

/** Chains win, straight or bent, and a board that is full but for any one line does not. */
function isWonByCrossing(lines: number, places: number, winsWith: (pieces: Pieces) => boolean): boolean {
  const each = (count: number, holds: (index: number) => boolean): boolean =>
    Array.from({ length: count }, (_, index) => index).every(holds);
  const middle = lines >> 1;
  const bent = (start: number, end: number): Pieces => {
    const [low, high] = [Math.min(start, end), Math.max(start, end)];
    return (line, place) => (line === middle ? low <= place && place <= high : place === (line < middle ? start : end));
  };
  return (
    each(places, (start) => winsWith(bent(start, start)) && winsWith(bent(start, (start + 1) % places))) &&
    each(lines, (gap) => !winsWith((line) => line !== gap))
  );
}
