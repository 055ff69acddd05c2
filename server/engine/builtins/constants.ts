import type { Step } from '../../boards/index.js';
import type { ConstantName } from '../../program/predefined.js';
import { DRAW, LEFT, RIGHT } from '../../solve/space.js';
import { Surreal } from '../../theory/index.js';
import { outcomeFrom } from '../model/runtime/outcome.js';

/** The steps of at most two cells each way that pass the test, in ascending order as a set must be. */
function steps(test: (down: number, right: number) => boolean): Step[] {
  const lengths = [-2, -1, 0, 1, 2];
  return lengths.flatMap((down) => lengths.filter((right) => test(down, right)).map((right): Step => [down, right]));
}

export const CONSTANT_VALUES: Readonly<Record<ConstantName, unknown>> = {
  Left: LEFT,
  Right: RIGHT,
  Draw: DRAW,
  L: outcomeFrom(LEFT, LEFT),
  R: outcomeFrom(RIGHT, RIGHT),
  N: outcomeFrom(LEFT, RIGHT),
  P: outcomeFrom(RIGHT, LEFT),
  D: outcomeFrom(DRAW, DRAW),
  omega: Surreal.OMEGA,
  north: [[-1, 0]],
  south: [[1, 0]],
  east: [[0, 1]],
  west: [[0, -1]],
  horizontal: steps((down, right) => down === 0 && right ** 2 === 1),
  vertical: steps((down, right) => down ** 2 === 1 && right === 0),
  orthogonal: steps((down, right) => down ** 2 + right ** 2 === 1),
  diagonal: steps((down, right) => down ** 2 + right ** 2 === 2),
  compass: steps((down, right) => Math.max(down ** 2, right ** 2) === 1),
  knight: steps((down, right) => down ** 2 + right ** 2 === 5),
};
