import type { SideName } from '../protocol/data.js';
import type { ViewName } from '../protocol/explorer-messages.js';
import { grouped, words } from './words.js';

/** The words that only the explorer uses. */
export const explorerWords = {
  views: {
    tree: 'Tree',
    graph: 'Graph',
    play: 'Play',
    table: 'Table',
    'nim-sum': 'Nim-sum',
    value: 'Value',
    working: 'Working',
  } satisfies Record<ViewName, string>,
  viewsLabel: 'Views',
  tree: 'Game tree',
  keys: 'Arrow keys move about the tree. Enter opens or closes a position.',
  selectKeys: 'Arrow keys select.',
  zoomKeys: 'Plus, minus and zero zoom.',
  line: (line: number): string => `line ${line}`,
  showLine: 'Show this line in the editor',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',
  fitAll: 'Show the whole picture',
  pin: 'Pin',
  pinned: 'Pinned',
  pinPurpose: 'Stay on this line when the cursor moves',
  misere: 'Misère',
  miserePurpose: 'Whoever makes the last move loses',
  noMisere: 'A game with goals cannot be played misère',
  varied: (position: string = '…'): string => `Changed to ${position}`,
  restore: 'Back to the line',
  insert: 'Insert in file',
  insertPurpose: 'Write this position on a new line of the file',
  tooLong: 'This is too long to be written out in full',
  copyValue: 'Copy value',
  copyMarkdown: 'Copy as Markdown',
  copyLatex: 'Copy as LaTeX',
  saveSvg: 'Save as SVG',
  concealed: 'Practice mode hides the answers.',
  reveal: 'Show answers',
  conceal: 'Hide answers',
  canonical: 'Canonical form',
  morePositions: 'More positions',
  longer: 'Longer',
  shorter: 'Shorter',
  takePosition: 'Explore this position',
  pickCell: 'Click a cell to see its winning moves.',
  winningMoves: (side: SideName | undefined, moves: string): string =>
    words.withDetail(side ? words.movesOf(side) : words.winningMovesHeading, moves),
  otherMove: 'Another winning move',
  openAll: 'Open all',
  closeAll: 'Close all',

  movesOf: (side: SideName): string => `${words.player(side)}’s moves`,
  impartial: 'impartial: both players have these moves',
  winningMove: 'winning move',
  moveBy: (side: SideName): string => `${words.player(side)}’s move`,
  moves: (count: number): string => (count === 0 ? 'no moves' : count === 1 ? '1 move' : `${roughly(count)} moves`),
  role: (isDominated: boolean, isReversible: boolean): string =>
    [isDominated && 'dominated', isReversible && 'reversible'].filter(Boolean).join(', '),
  dominatedBy: (option: string): string => `dominated by ${option}`,
  reversibleThrough: (value: string): string => `reversible through ${value}`,
  showMore: 'show more',
  left: (count: number): string => `${roughly(count)} more`,
  notListed: 'too many to list',
  unopened: 'moves',
  undecided: 'undecided',
  error: 'error',

  whyNot: {
    noGame: 'This line is not about one game, so it has only one view.',
    table: 'There is a table only for a ruleset whose position is one or two whole numbers.',
    nimSum: 'There is a nim-sum only in normal play, where every part has a Grundy value and no cycle.',
    working: 'There is working for a claim only when it is a comparison that fails.',
    value: {
      misere: 'A game played misère has no value or canonical form.',
      goals: 'A game with goals has no value or canonical form.',
      cycles: 'Play can go round in a cycle, so this game has no value or canonical form.',
    },
  },
  subject: {
    'not-a-game': 'There is nothing to explore on this line. Put the cursor on a game.',
    gone: 'The line that was being explored is gone. Choose Explore above another game.',
    closed: 'The file is closed. Open it again to go on.',
  },
  broken: (message: string): string => `There is nothing to show while there is an error.\n${message}`,
};

function roughly(count: number): string {
  return Number.isSafeInteger(count) ? grouped(count) : 'very many';
}
