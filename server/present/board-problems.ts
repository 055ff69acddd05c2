import type { BoardProblem } from '../protocol/board-problems.js';
import { oneLine, shorten } from './text.js';
import { counted, grouped } from './words.js';

const short = (text: string): string => shorten(oneLine(text), { ascii: false, maxLength: 60 });

/** Plain text, which may quote the user's symbols. */
export function describeBoardProblem(problem: BoardProblem): string {
  switch (problem.code) {
    case 'ragged-row':
      return `Row ${problem.row} has ${counted(problem.cells, 'cell')}, not ${problem.expected}.`;
    case 'space-for-cell':
      return 'A space does not count, but this one may be meant as a cell. An empty cell is a dot.';
    case 'board-too-large':
      return `A board has at most ${grouped(problem.limit)} cells.`;
    case 'negative-board-size':
      return `A board cannot have ${short(problem.rows)} rows and ${short(problem.cols)} columns: both are whole numbers from 0.`;
    case 'unknown-symbol':
      return `This game has no symbol "${problem.symbol}". The known symbols are ${problem.known.join(' ')}`;
    case 'not-one-symbol':
      return `A cell holds exactly one symbol, so it cannot hold "${short(problem.text)}".`;
    case 'cell-off-board': {
      const size = `${counted(problem.rows, 'row')} and ${counted(problem.cols, 'column')}`;
      return `The cell (${short(problem.row)}, ${short(problem.col)}) is off the board, which has ${size}, counted from 0.`;
    }
    case 'empty-pattern':
      return 'A pattern needs at least one cell.';
    case 'pattern-may-be-empty':
      return 'With no repeats this pattern would cover no cell. Write ( )+ to repeat at least once.';
    case 'unclosed-pattern-bracket':
      return `The ${problem.bracket} in this pattern is never closed.`;
    case 'stray-pattern-bracket':
      return `The ${problem.bracket} in this pattern closes nothing.`;
    case 'empty-pattern-brackets':
      return 'These brackets need at least one symbol inside.';
    case 'class-shorthand':
      return 'List each symbol that the cell may hold, as in [xo]. There is no [^x] or [a-c].';
    case 'class-after-arrow':
      return 'After the arrow, a cell gets one symbol. Write ? to leave it as it was, or one move for each symbol.';
    case 'nested-repeat':
      return 'A repeat cannot hold another repeat.';
    case 'repeat-without-count':
      return 'After ( ) comes + for once or more, or * for any number of times.';
    case 'repeat-without-brackets':
      return `Put what repeats in brackets, as in (x)${problem.sign}. For the symbol itself, write [${problem.sign}].`;
    case 'repeat-in-two-dimensions':
      return 'A pattern with several rows cannot have repeats.';
    case 'sides-differ-in-length':
      return `The two sides differ in length: ${counted(problem.before, 'cell')} before the arrow, ${problem.after} after it.`;
    case 'sides-differ-in-rows':
      return `The two sides differ in height: ${counted(problem.before, 'row')} before the arrow, ${problem.after} after it.`;
    case 'sides-differ-in-repeats':
      return 'The two sides differ in length: each repeat needs one of the same length on the other side, in the same order.';
    case 'pattern-needs-directions':
      return 'A pattern of several cells needs directions, such as east or orthogonal.';
    case 'zero-step':
      return 'The step (0, 0) goes nowhere, so it is no direction.';
    case 'pieces-unpaired':
      return `Pieces go pair by pair, but Left has ${counted(problem.left, 'symbol')} and Right has ${problem.right}.`;
    case 'no-pieces':
      return 'Each player needs at least one symbol, as in pieces "x", "o".';
    case 'piece-twice':
      return `The symbol "${problem.symbol}" is given twice as a piece.`;
    case 'piece-is-empty-cell':
      return 'The symbol "." is an empty cell, so it cannot be a piece.';
  }
}
