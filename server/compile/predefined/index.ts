import type { ExpressionOf } from '../../program/expression.js';
import type { FunctionName } from '../../program/predefined.js';
import { ARITHMETIC } from './arithmetic.js';
import { BOARDS } from './boards.js';
import { COLLECTIONS } from './collections.js';
import { GRAPHS } from './graphs.js';
import type { Implementation, Run } from './implementation.js';
import { PLAY } from './play.js';
import { TABLES } from './tables.js';
import { THEORY } from './theory.js';

let implementations: Readonly<Record<FunctionName, Implementation>> | undefined;

export function implementationOf({ name, operands, type }: ExpressionOf<'predefined'>): Run {
  // Gathered late, since these modules and the compiler import each other.
  implementations ??= { ...ARITHMETIC, ...BOARDS, ...COLLECTIONS, ...GRAPHS, ...PLAY, ...TABLES, ...THEORY };
  const implementation = implementations[name];
  if (typeof implementation === 'function') return implementation;
  return implementation.forTypes(
    operands.map((operand) => operand.type),
    type,
  );
}
