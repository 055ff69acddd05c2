// Which side of a false equation is somebody's answer, and which is the question that it answers.

import type { Expression, Key } from '../../program/expression.js';
import { keysUsedBy } from '../../program/job.js';
import { expressionsIn } from '../../program/walk.js';
import type { Sides } from '../../protocol/results.js';
import type { Program } from '../compile/emitter.js';

/** How much the engine has to work out for each kind of expression. */
const WORK: Partial<Record<Expression['kind'], number>> = { position: 3, predefined: 2, call: 2, braces: 1, binary: 1 };

/**
 * The side that leaves the engine less to work out, or else the second. Undefined if the answer may as well lie within
 * the other side, as `heap` does in `outcome(Nim(6, 11, heap)) == P`.
 */
export function writtenSide(program: Program, left: Expression, right: Expression): Sides['written'] {
  const isLeft = workIn(program, left) < workIn(program, right);
  const [written, asked] = isLeft ? [left, right] : [right, left];
  const mayHoldAnswer = (side: Expression): boolean => [...keysUsedBy(side)].some((key) => mayBeAnswer(program, key));
  if (mayHoldAnswer(asked) && !mayHoldAnswer(written)) return undefined;
  return isLeft ? 'left' : 'right';
}

function workIn(program: Program, expression: Expression): number {
  return expressionsIn(expression).reduce((most, part) => {
    const named = part.kind === 'global' ? program.declaration(part.key) : undefined;
    const work = named?.kind === 'let' ? Math.max(0, ...expressionsIn(named.value).map(ownWork)) : ownWork(part);
    return Math.max(most, work);
  }, 0);
}

function ownWork({ kind }: Expression): number {
  return WORK[kind] ?? 0;
}

/** Rules, a function or a plainly written value, declared in an exercise. Only the key of such a one has its title. */
function mayBeAnswer(program: Program, key: Key): boolean {
  if (!key.startsWith('"')) return false;
  const declaration = program.declaration(key);
  return declaration.kind === 'let' ? workIn(program, declaration.value) <= 1 : declaration.kind !== 'graph';
}
