import type { SideName } from '../protocol/data.js';
import { words } from './words.js';

/** The words that only the explorer uses. */
export const explorerWords = {
  tree: 'Game tree',
  keys: 'Arrow keys move about the tree. Enter opens or closes a position. Plus, minus and zero zoom.',
  line: (line: number): string => `line ${line}`,
  showLine: 'Show this line in the editor',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit',
  fitAll: 'Show the whole tree',

  movesOf: (side: SideName): string => `${words.player(side)}’s moves`,
  impartial: 'impartial: both players have these moves',
  winningMove: 'winning move',
  moveBy: (side: SideName): string => `${words.player(side)}’s move`,
  moves: (count: number): string => (count === 0 ? 'no moves' : count === 1 ? '1 move' : `${roughly(count)} moves`),
  showMore: 'show more',
  left: (count: number): string => `${roughly(count)} more`,
  notListed: 'too many to list',
  unopened: 'moves',
  undecided: 'undecided',
  error: 'error',

  subject: {
    'not-a-game': 'This line is not a game, so it has no tree.',
    gone: 'The line that was being explored is gone. Choose Explore above another game.',
    closed: 'The file is closed. Open it again to go on.',
  },
  broken: (message: string): string => `There is no tree while there is an error.\n${message}`,
};

function roughly(count: number): string {
  return Number.isSafeInteger(count) ? count.toLocaleString('en') : 'very many';
}
