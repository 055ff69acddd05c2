import type { Step } from '../../boards/index.js';
import { NUMBER, OUTCOME, PLAYER, type Type } from '../../program/types.js';
import { DRAW, LEFT, RIGHT } from '../../solve/space.js';
import { Surreal } from '../../theory/index.js';
import { outcomeFrom } from '../model/runtime/outcome.js';
import type { Documented } from './entry.js';
import { STEPS } from './signatures.js';

/** The steps of at most two cells each way that pass the test, in ascending order as a set must be. */
function steps(test: (down: number, right: number) => boolean): Step[] {
  const lengths = [-2, -1, 0, 1, 2];
  return lengths.flatMap((down) => lengths.filter((right) => test(down, right)).map((right): Step => [down, right]));
}

export interface Constant extends Documented {
  readonly type: Type;
  readonly value: unknown;
}

const constant = (type: Type, value: unknown, meaning: string, claim: string): Constant => ({
  type,
  value,
  meaning,
  example: `assert ${claim}`,
});

export const CONSTANTS: ReadonlyMap<string, Constant> = new Map(
  Object.entries({
    Left: constant(
      PLAYER,
      LEFT,
      'The player whose options stand before the bar. Positive games favour Left.',
      'winner(1, Right) == Left',
    ),
    Right: constant(
      PLAYER,
      RIGHT,
      'The player whose options stand after the bar. Negative games favour Right.',
      'winner(-1, Left) == Right',
    ),
    Draw: constant(
      PLAYER,
      DRAW,
      'What `winner` gives when neither player can force a win. It cannot move.',
      'winner(TicTacToe(grid(3, 3)), Left) == Draw',
    ),
    L: constant(OUTCOME, outcomeFrom(LEFT, LEFT), 'The outcome in which Left wins, whoever starts.', 'outcome(↑) == L'),
    R: constant(
      OUTCOME,
      outcomeFrom(RIGHT, RIGHT),
      'The outcome in which Right wins, whoever starts.',
      'outcome(↓) == R',
    ),
    N: constant(
      OUTCOME,
      outcomeFrom(LEFT, RIGHT),
      'The outcome in which the first player, the next to move, wins.',
      'outcome(*) == N',
    ),
    P: constant(
      OUTCOME,
      outcomeFrom(RIGHT, LEFT),
      'The outcome in which the second player, the previous to move, wins.',
      'outcome(0) == P',
    ),
    D: constant(
      OUTCOME,
      outcomeFrom(DRAW, DRAW),
      'The outcome in which play is drawn, whoever starts.',
      'outcome(TicTacToe(grid(3, 3))) == D',
    ),
    omega: constant(
      NUMBER,
      Surreal.OMEGA,
      'The simplest number above every whole number. It is no finite game.',
      'omega > 10**100',
    ),
    north: constant(
      STEPS,
      [[-1, 0]],
      'The step up the board. A step is `(rows down, columns right)`.',
      'north == {(-1, 0)}',
    ),
    south: constant(
      STEPS,
      [[1, 0]],
      'The step down the board. A step is `(rows down, columns right)`.',
      'south == {(1, 0)}',
    ),
    east: constant(
      STEPS,
      [[0, 1]],
      'The step to the right. A step is `(rows down, columns right)`.',
      'east == {(0, 1)}',
    ),
    west: constant(
      STEPS,
      [[0, -1]],
      'The step to the left. A step is `(rows down, columns right)`.',
      'west == {(0, -1)}',
    ),
    horizontal: constant(
      STEPS,
      steps((down, right) => down === 0 && right ** 2 === 1),
      'The two steps along a row.',
      'horizontal == union(east, west)',
    ),
    vertical: constant(
      STEPS,
      steps((down, right) => down ** 2 === 1 && right === 0),
      'The two steps along a column.',
      'vertical == union(north, south)',
    ),
    orthogonal: constant(
      STEPS,
      steps((down, right) => down ** 2 + right ** 2 === 1),
      'The four steps along a row or a column.',
      'orthogonal == union(horizontal, vertical)',
    ),
    diagonal: constant(
      STEPS,
      steps((down, right) => down ** 2 + right ** 2 === 2),
      'The four diagonal steps.',
      'diagonal == {(-1, -1), (-1, 1), (1, -1), (1, 1)}',
    ),
    compass: constant(
      STEPS,
      steps((down, right) => Math.max(down ** 2, right ** 2) === 1),
      'The eight steps of a king.',
      'compass == union(orthogonal, diagonal)',
    ),
    knight: constant(
      STEPS,
      steps((down, right) => down ** 2 + right ** 2 === 5),
      'The eight jumps of a knight.',
      '(1, 2) in knight',
    ),
  }),
);
