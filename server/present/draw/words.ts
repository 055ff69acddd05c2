import type { SideName } from '../../protocol/data.js';
import type { Labelling } from '../../protocol/studies.js';
import { counted, grouped, words } from '../words.js';

/** The words written in pictures and figures, and those that screen readers say of them. Places count from 1. */
export const drawWords = {
  heap: (size: string): string => `heap of ${size}`,
  match: (place: number, size: number): string => `match ${place} of the heap of ${size}`,
  cell: (row: number, column: number, content: string): string => `row ${row}, column ${column}: ${content}`,
  empty: 'empty',
  wall: 'wall',
  square: (row: number, column: number): string => `square in row ${row}, column ${column}`,
  cutAfter: (line: 'row' | 'column', place: number): string => `cut after ${line} ${place}`,
  pit: (owner: SideName | undefined, place: number, seeds: bigint): string =>
    `${owner ? `${words.player(owner)}’s ` : ''}pit ${place}: ${counted(Number(seeds), 'seed')}`,
  store: 'store',
  sows: (owner: SideName | undefined): string => (owner ? `${words.player(owner)} sows` : 'sowing'),
  poison: 'poisoned: whoever is left with it loses',
  misere: 'Misère play: whoever makes the last move loses.',
  playedAs: (name: string, misere: boolean): string => `${name}, in ${misere ? 'misère' : 'normal'} play`,
  vertex: (name: string): string => `vertex ${name}`,
  edge: (from: string, to: string): string => `edge ${from}-${to}`,
  colouredEdge: (owner: SideName | 'both', edge: string): string =>
    `${{ left: 'blue', right: 'red', both: 'green' }[owner]} ${edge}`,
  stalkEdge: (place: number): string => `edge ${place}`,
  onlyFor: (side: SideName): string => `for ${words.player(side)} only`,
  owner: { left: words.player('left'), right: words.player('right') },
  initial: { left: 'L', right: 'R' },
  goalOf: (side: SideName): string => `${words.player(side)}’s goal`,

  graph: (count: number): string => `Graph of ${counted(count, 'position')}`,
  start: 'start',
  kernel: 'P: the kernel, lost for the player to move',
  labellings: {
    kernels: {
      name: 'Kernel',
      none: 'This graph has no kernel, and so no Grundy function.',
      marked: 'in the kernel',
      meaning: 'No arc joins two of its positions, and every other has an arc into it.',
      others: (count: string): string => `Kernels left out: ${count}.`,
    },
    'grundy-functions': {
      name: 'Grundy function',
      none: 'This graph has no Grundy function.',
      marked: 'value 0',
      meaning: 'The number at the foot of a position is the mex of those that it leads to.',
      others: (count: string): string => `Grundy functions left out: ${count}.`,
    },
  } satisfies Record<Labelling, object>,
  oneOf: (name: string, place: number, count: string): string => `${name} ${grouped(place)} of ${count}`,
  tooManyToCount: 'very many',
  drawn: 'draw',
  drawnKey: 'draw: neither player can force a win',
  onCycle: 'thick: a move on a cycle',
  grundyBelow: 'The number at the foot of a position is its Grundy value.',
  unsolved: 'not yet solved',
  movesNotShown: (count: number, orMore?: boolean): string => `+${count}${orMore ? ' or more' : ''}`,
  movesLeftOut: (count: number, orMore?: boolean): string =>
    `${orMore ? 'at least ' : ''}${counted(count, 'move')} to positions that are left out`,
  positionsLeftOut: (shown: number): string =>
    `Only the nearest ${counted(shown, 'position is', 'positions are')} shown. +n counts the moves to others.`,
  verticesLeftOut: (count: number): string => `${counted(count, 'more vertex is', 'more vertices are')} left out.`,
  arcsLeftOut: (count: number): string =>
    `${counted(count, 'move that skips layers is', 'moves that skip layers are')} drawn only from the selected position.`,

  outcomes: {
    P: 'P: lost for the player to move',
    N: 'N: won for the player to move',
    L: 'L: Left wins',
    R: 'R: Right wins',
    D: 'D: draw',
    mixed: words.mixedOutcomeKey,
  },
  noPosition: 'the rules refuse it, or give an error',
  cellsHold: { grundy: 'The numbers are Grundy values.', values: 'The cells hold values.', outcomes: '' },
  winningTarget: 'reached by a winning move',
  heapAxis: 'heap',
  grundyAxis: 'Grundy value',
  scatter: (count: number): string => `The Grundy values of ${counted(count, 'heap')}`,
  firstHeapsOnly: (shown: number, all: number): string => `The ribbon shows the first ${shown} of ${all} heaps.`,
  cornerOnly: (rows: number, columns: number): string =>
    `Only the first ${words.rowsAndColumns(rows, columns)} are shown.`,

  nimSum: 'nim-sum',
  odd: 'odd',
  after: 'after the move',
  allEven: 'Every column is even: the second player wins.',
  someOdd: (count: number): string => `${counted(count, 'column is', 'columns are')} odd: the first player wins.`,
  evens: (move: string): string => `To make every column even: ${move}.`,
  otherSummands: (count: number): string => `${count} more`,

  needs: {
    game: (view: string): string => `The view ${view} needs a game, such as Nim(3, 4, 5).`,
    board: 'The view board needs a game or a board, such as Clobber("xo|ox").',
    table: 'The view table needs a table, such as table(Wythoff, 0..9, 0..9).',
    grundy: 'The view nim-sum needs a sum in normal play whose summands all have a Grundy value and no cycle.',
  },

  thermograph: (value: string): string => `Thermograph of ${value}`,
  temperatureAxis: 'temperature',
  valueAxis: '← greater values, better for Left',
  wallOf: (side: SideName): string => `${words.player(side)}’s wall`,
  mast: 'mast',
  heat: (mean: string, temperature: string): string => `mean ${mean}, temperature ${temperature}`,
  numberLine: (value: string): string => `G = ${value}`,
  isNumber: (number: string): string => `G is the number ${number}.`,
  confusedBetween: (low: string, high: string): string => `G is confused with every number between ${low} and ${high}.`,
  closeTo: (number: string): string => `G is infinitely close to ${number}.`,
  magnified: (number: string): string => `Magnified around ${number}`,
  atomicWeight: (weight: string): string => `atomic weight ${weight}`,
  compared: (relation: string, other: string): string => `G ${relation} ${other}`,
  confusedWith: '‖ confused with G',
  closedEnd: 'end included',
  openEnd: 'end left out',
};
