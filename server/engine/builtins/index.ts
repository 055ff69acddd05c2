import type { ExpressionOf } from '../../program/expression.js';
import type { FunctionName } from '../../program/predefined.js';
import { admitted } from '../rulesets/assertions.js';
import { ARITHMETIC } from './arithmetic.js';
import { BOARDS } from './boards.js';
import { COLLECTIONS } from './collections.js';
import { GRAPHS } from './graphs.js';
import type { Implementation, Run } from './implementation.js';
import { PLAY } from './play.js';
import { TABLES } from './tables.js';
import { THEORY } from './theory.js';

/** `explain` has code of its own written for each call. */
type Implemented = Exclude<FunctionName, 'explain'>;

let implementations: Readonly<Record<Implemented, Implementation>> | undefined;

export function implementationOf({ name, operands, type }: ExpressionOf<'predefined'>): Run {
  // Gathered late, since these modules and the compiler import each other.
  implementations ??= { ...ARITHMETIC, ...BOARDS, ...COLLECTIONS, ...GRAPHS, ...PLAY, ...TABLES, ...THEORY, admitted };
  const implementation = implementations[name as Implemented];
  if (typeof implementation === 'function') return implementation;
  return implementation.forTypes(
    operands.map((operand) => operand.type),
    type,
  );
}
