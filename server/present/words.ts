import type { SideName, WinnerName } from '../protocol/data.js';
import type { ImportFault } from '../protocol/source-problems.js';
import type { Relation } from '../protocol/studies.js';

const PLAYERS = { left: 'Left', right: 'Right' };

/** Not by `toLocaleString`, whose first call costs tens of milliseconds. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

function seconds(count: number): string {
  return `${count} s`;
}

function megabytes(count: number): string {
  return count % 1024 === 0 ? `${count / 1024} GB` : `${count} MB`;
}

/** Every word of hints, hovers and tables. Arguments are text that is already written out, or counts. */
export const words = {
  player: (side: SideName): string => PLAYERS[side],
  wins: (winner: WinnerName): string => (winner === 'draw' ? 'draw' : `${PLAYERS[winner]} wins`),
  firstPlayerWins: 'first player wins',
  secondPlayerWins: 'second player wins',
  inMoves: (result: string, length: number): string => `${result} in ${grouped(length)}`,
  starts: (side: SideName, result: string): string => `${PLAYERS[side]} starts: ${result}`,
  withDetail: (subject: string, detail: string): string => `${subject}: ${detail}`,
  grundy: (values: string): string => `Grundy ${values}`,
  values: (values: string): string => `values ${values}`,
  outcomes: (outcomes: string): string => `outcomes ${outcomes}`,
  period: (length: number, start: number): string => `period ${length}${start > 0 ? ` from heap ${start}` : ''}`,
  graphSize: (vertices: number, arcs: number): string =>
    `${counted(vertices, 'vertex', 'vertices')}, ${counted(arcs, 'arc')}`,
  items: (count: number): string => counted(count, 'item'),
  more: (count: number): string => `and ${grouped(count)} more`,
  none: 'none',
  relationSign: { less: '<', greater: '>', equal: '=', confused: '‖' } satisfies Record<Relation, string>,

  take: (amount: string): string => `take ${amount}`,
  takeFrom: (amount: string, summand: string): string => `take ${amount} from ${summand}`,
  labelIn: (label: string, summand: string): string => `${label}, in ${summand}`,
  asPlayer: (side: SideName, move: string): string => `as ${PLAYERS[side]}, ${move}`,
  moveTo: (position: string): string => `move to ${position}`,
  moveIn: (summand: string): string => `move in ${summand}`,
  leaving: (move: string, position: string): string => `${move}, leaving ${position}`,

  cases: (count: number): string => counted(count, 'case'),
  casesSoFar: (count: number): string => `${counted(count, 'case')} held so far`,
  noCase: 'no case was checked',
  isFalse: (comparison: string): string => `${comparison} is false`,
  plainlyFalse: 'false',
  falseClaim: (detail: string | undefined): string => (detail ? `False claim: ${detail}.` : 'This claim is false.'),
  emptyClaim: 'This claim fails because no case was checked.',

  running: 'running…',
  computingValue: 'computing the value…',
  computing: 'computing…',
  undecided: (reason: string): string => `undecided: ${reason}`,
  outOfTime: (limit: number): string => `out of time after ${seconds(limit)}`,
  outOfMemory: (limit: number): string => `out of memory at ${megabytes(limit)}`,
  cancelled: 'stopped',
  crash: (detail: string): string => `the engine failed (${detail})`,
  tooDeep: 'a value is nested too deeply',
  noPeriodProof: 'no known theorem can prove a period for these rules',
  noPrimalityProof: 'a number is too large to prove prime, and was not found composite',
  noPeriodUpTo: (heaps: number): string => `no period is proved up to heap ${grouped(heaps)}`,
  observed: (period: string): string => `${period} is observed, but not proved`,
  growing: (position: string): string => `positions keep growing, such as ${position}`,
  giveTime: (limit: number): string => `give it ${seconds(limit)}`,
  giveMemory: (limit: number): string => `give it ${megabytes(limit)}`,
  tryOption: (option: string): string => `try ${option}`,
  raiseSetting: (setting: string): string => `To give every line more, raise the setting ${setting}.`,
  blockedBy: (name: string): string => `not run: ${name} has an error`,
  errorOnLine: (line: number): string => `error on line ${line}`,
  severity: { error: 'error', warning: 'warning' },

  tableOf: (ruleset: string, size: string): string => `table of ${ruleset}, ${size}`,
  table: (size: string): string => `table, ${size}`,
  rows: (count: number): string => counted(count, 'row'),
  rowsAndColumns: (rows: number, columns: number): string => `${counted(rows, 'row')}, ${counted(columns, 'column')}`,
  columns: { heap: 'heap', grundy: 'Grundy', value: 'value', outcome: 'outcome', moves: 'winning moves' },
  movesOf: (side: SideName): string => `${PLAYERS[side]}'s winning moves`,
  outcomeKey: 'N: first player wins, P: second player wins, L: Left wins, R: Right wins, D: draw',
  mixedOutcomeKey: 'Two letters: the winner when Left starts, then when Right starts',

  valueHeading: 'Value',
  grundyHeading: 'Grundy value',
  optionsHeading: 'Canonical options',
  bothOptionsHeading: 'Canonical options of both players',
  outcomeHeading: 'Who wins',
  winningMovesHeading: 'Winning moves',
  meanHeading: 'Mean',
  temperatureHeading: 'Temperature',
  atomicWeightHeading: 'Atomic weight',
  noValue: {
    misere: 'none, under misère play',
    goals: 'none, since the game has goals',
    cycles: 'none, since play can cycle',
  },

  explore: 'Explore',
  runAgain: (offer: string): string => `Run again and ${offer}`,
  changeTo: (code: string): string => `Change to ${code}`,
  remove: 'Remove it',

  fileFault: {
    'not-found': 'There is no such file.',
    folder: 'This is a folder, not a file.',
    'not-text': 'This is not a text file.',
    'too-large': 'This file is larger than 2 MB.',
    unreadable: 'This file cannot be read.',
    'foreign-link': 'This is a link to something that is not a .game file.',
  } satisfies Record<ImportFault, string>,
  nothingToShow: 'There is no expression to evaluate.',
  outOfTurn: 'Send `initialize` first and only once, and no request after `shutdown`.',
  internalError: (detail: string): string => `Nimber itself failed: ${detail}`,
  tally: {
    value: (count: number): string => counted(count, 'value'),
    passed: (count: number): string => `${counted(count, 'claim')} held`,
    failed: (count: number): string => `${counted(count, 'claim')} failed`,
    undecided: (count: number): string => `${grouped(count)} undecided`,
    error: (count: number): string => counted(count, 'error'),
    warning: (count: number): string => counted(count, 'warning'),
    nothing: 'nothing to check',
  },
};
