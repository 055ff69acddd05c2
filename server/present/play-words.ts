import type { SideName } from '../protocol/data.js';
import type { NextClick } from './draw/clicks.js';
import { words } from './words.js';

/** Someone in a match: the user, the machine, or one of two friends. */
export type Party = 'you' | 'machine' | 'first' | 'second' | SideName;

const NAMES: Record<Party, string> = {
  you: 'You',
  machine: 'The machine',
  first: 'The first player',
  second: 'The second player',
  left: words.player('left'),
  right: words.player('right'),
};

function says(party: Party, plural: string, singular: string): string {
  return `${NAMES[party]} ${party === 'you' ? plural : singular}`;
}

/** The words of the Play view. */
export const playWords = {
  board: 'Position',
  boardKeys: 'Arrow keys go to what can be clicked, Enter clicks it, and Escape takes the clicks back.',
  against: 'Against',
  opponents: { friend: 'a friend', beginner: 'the beginner', master: 'the master', expert: 'the expert' },
  youPlay: 'You play',
  firstMove: 'First move',
  starters: { you: 'you', machine: 'the machine' },
  undo: 'Undo',
  hint: 'Hint',
  restart: 'New game',
  start: 'Let it start',
  playHint: 'Play it',
  guess: 'Let it play at random',
  edit: 'Edit board',
  stopEditing: 'Play from here',
  backToMatch: 'Back to the match',
  mover: 'To move',
  editing: 'Click a cell to change it.',
  brush: 'A click puts',
  nextSymbol: 'the next symbol',
  symbol: (symbol: string): string => (symbol === '.' ? 'an empty cell' : symbol === '#' ? 'a wall' : symbol),

  toMove: (party: Party, side?: SideName): string =>
    party === 'you' ? `Your move${side ? `, as ${NAMES[side]}` : ''}.` : `${NAMES[party]} to move.`,
  thinking: 'The machine is thinking…',
  waitsToStart: 'The machine starts, which may give away a best move.',
  stuck: (why: string): string => `The machine has not found its best move (${why}).`,
  wins: (party: Party): string => `${says(party, 'win', 'wins')}.`,
  draw: 'It is a draw.',
  noMove: (party: Party): string => `${says(party, 'have', 'has')} no move left.`,
  noMoveMisere: (party: Party): string => `${says(party, 'have', 'has')} no move left, and in misère play that wins.`,
  goal: 'The goal is reached.',
  repetition: 'The same position has come for the third time.',
  lastMove: (party: Party, move: string, isGuess?: boolean): string =>
    `${NAMES[party]} played${isGuess ? ' at random' : ''}: ${move}`,

  hints: {
    won: (move: string): string => `Hint: ${move}. It wins.`,
    drawn: (move: string): string => `Hint: ${move}. It draws, and no move wins.`,
    repeats: (move: string): string => `Hint: ${move} is best, but repeats a position for the third time.`,
    lost: (move: string): string => `Hint: every move loses against best play. Try ${move}.`,
  },
  seekingHint: 'Looking for the best move…',
  noHint: (why: string): string => `There is no hint (${why}).`,
  moveList: 'Moves',
  nextClick: {
    target: 'Click the outlined cell that this piece goes to',
    wall: 'Click the outlined cell that becomes a wall',
    cell: 'Click another of the outlined cells, which the move also changes',
    'other-end': 'Click the outlined match at the other end of those to take',
    'other-heap': 'Click an outlined match to take from another heap too',
  } satisfies Record<NextClick, string>,
  orAgain: (click: string, move: string): string => `${click}, or the same one again for “${move}”.`,
  clickAgain: (move: string): string => `Click it again for “${move}”.`,
  orBelow: (click: string): string => `${click}, or choose the move below.`,
  chooseBelow: 'Several moves fit: click one of them below.',
  typeBelow: 'Type the move below, or click one of those listed.',
  entry: {
    label: 'Type a move',
    summand: 'In',
    how: 'Move',
    ways: { take: 'take', leave: 'leave' },
    numbers: 'How many',
    play: 'Play',
    wanted: (count: number): string =>
      count === 1 ? 'Type a whole number.' : `Type ${count} whole numbers, with a comma and a space between them.`,
    seeking: 'Looking for that move…',
    illegal: 'The rules allow no such move.',
  },
  listMore: 'List more',
  cell: (row: number, column: number): string => `row ${row} column ${column}`,
  onCells: (label: string | undefined, cells: readonly string[], board: number | undefined): string =>
    `${label ? `${label}: ` : ''}${cells.join(', ')}${board ? `, on board ${board}` : ''}`,
  moreMoves: (count: number): string => `${count} more`,
};
