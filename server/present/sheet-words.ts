import type { Mark } from '../protocol/sheet-messages.js';
import type { Relation } from '../protocol/studies.js';
import { marks, type Style } from './text.js';
import { counted, grouped } from './words.js';

/** Every word of exercises, marks and practice mode. */
export const sheetWords = {
  /** Not "left" and "right", which are the players. */
  relation: {
    greater: 'the first is greater',
    less: 'the first is less',
    equal: 'they are equal',
    confused: 'they are confused with each other',
  } satisfies Record<Relation, string>,
  mark: {
    passed: 'passed',
    failed: 'failed',
    unanswered: 'not answered',
    undecided: 'undecided',
    error: 'error',
    waiting: 'waiting',
    empty: 'no claim',
  } satisfies Record<Mark, string>,

  whyLink: 'why?',
  showWorking: 'Show the working',
  workingOfLine: (line: number): string => `Working for line ${line}`,
  noWorking: 'That claim has changed, or has no working to show.',
  claimHolds: (line: number): string => `The claim on line ${line} now holds.`,
  noWorkingSince: (why: string): string => `There is no working to show (${why}).`,

  hidden: 'hidden',
  doesNotHold: 'This claim does not hold.',
  hiddenError: 'This stops with an error, whose message would give an answer away.',
  hiddenReason: 'the reason would give an answer away',
  answerLink: 'show answer',
  showAnswer: 'Show answer',
  practiceIsOn: 'Practice mode hides this answer until you ask for it.',

  blankIsOpen: 'This could answer a question that is still open, so it is hidden until you ask for it.',
  oneAnswer: (text: string): string => `one answer is ${text}`,
  noSimpleAnswer: 'no simple answer was found, but any that you write is checked',
  blankAnswer: {
    answer: (value: string): string => `the answer is ${value}`,
    choice: (members: string): string => `the answer is any of ${members}`,
    values: (values: string): string => `the answer must give ${values}`,
    cases: (cases: string): string => `the answer must be true for just ${cases}`,
    'other-side': (value: string): string => `the other side is ${value}`,
  },
  claimOnLine: (line: number): string => `claim on line ${line}`,
  hiddenFault: 'This has an error, which is shown in its file.',
  noClaim: 'This exercise has no claim, so it cannot pass.',

  runAgainLink: 'run again',
  runAgain: 'Run again',

  checkAlone: 'so much of this file reached a limit that the rest had less time: try it alone',
  emptyFolder: 'This folder holds no .game file.',
  outsideExercises: 'outside any exercise',
  exercisesPassed: (passed: number, all: number): string => `${grouped(passed)} of ${counted(all, 'exercise')} passed`,
  claimsHeld: (held: number, all: number): string => `${grouped(held)} of ${counted(all, 'claim')} held`,
  unanswered: (count: number): string => `${grouped(count)} not answered`,
  withoutClaim: (count: number): string => `${counted(count, 'exercise')} with no claim`,
  progress: (done: number, all: number, statements: number): string =>
    `${all > 1 ? `${grouped(done)} of ${counted(all, 'file')}, ` : ''}${counted(statements, 'statement')} checked`,
  columns: ['file', 'exercise', 'exercise mark', 'line', 'claim', 'mark', 'detail'],
};

export function markSign(mark: Mark, style: Style): string {
  if (mark === 'passed') return marks(style).held;
  if (mark === 'empty') return '-';
  return mark === 'undecided' || mark === 'waiting' ? '?' : marks(style).failed;
}
