import { isExplainableComparison, isQuestionCall } from '../../program/explainable.js';
import type { Expression } from '../../program/expression.js';
import { GAME, servesAs, WORKING } from '../../program/types.js';
import { fail } from '../source-error.js';
import type { NodeOf } from '../syntax/tree.js';
import { convert } from './conversions.js';
import { isHeapState } from './positions.js';
import type { Unit } from './unit.js';

/** `explain` takes its operand by its shape, so it has no plain signature to be checked against. */
export function checkExplain(unit: Unit, node: NodeOf<'call'>, subject: Expression): Expression {
  const { type } = subject;
  const isHeapGame = type.kind === 'Ruleset' && isHeapState(type.state);
  const isTakenAsItIs = isHeapGame || isQuestionCall(subject) || isExplainableComparison(subject);
  if (!isTakenAsItIs && type.kind !== 'Game' && !(servesAs(type, GAME) && isPlainNumber(subject)))
    fail({ code: 'not-explainable' }, unit.spanOf(subject));
  const operands = [isTakenAsItIs ? subject : convert(unit, subject, GAME)];
  return unit.make(node, WORKING, { kind: 'predefined', name: 'explain', operands });
}

/** Whoever writes `explain(temperature(G))` does not mean the number that it gives, played as a game. */
function isPlainNumber(expression: Expression): boolean {
  if (expression.kind === 'binary') return isPlainNumber(expression.left) && isPlainNumber(expression.right);
  if (expression.kind === 'unary' || expression.kind === 'convert') return isPlainNumber(expression.operand);
  return expression.kind !== 'predefined';
}
