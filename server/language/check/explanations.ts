import { isExplainableComparison, isNimSum, isQuestionCall } from '../../program/explainable.js';
import type { Expression } from '../../program/expression.js';
import { GAME, servesAs, WORKING } from '../../program/types.js';
import type { Unit } from '../state/unit.js';
import type { NodeOf } from '../syntax/tree.js';
import { fail } from '../text/source-error.js';
import { isHeapState } from '../types/signatures.js';
import { convert } from './conversions.js';

/** `explain` takes its operand by its shape, so it has no plain signature to be checked against. */
export function checkExplain(unit: Unit, node: NodeOf<'call'>, subject: Expression): Expression {
  const { type } = subject;
  const isHeapGame = type.kind === 'Ruleset' && isHeapState(type.state);
  const isTakenAsItIs = isHeapGame || isQuestionCall(subject) || isNimSum(subject) || isExplainableComparison(subject);
  const operands = [isTakenAsItIs || type.kind === 'Game' ? subject : numberAsGame(unit, subject)];
  return unit.make(node, WORKING, { kind: 'predefined', name: 'explain', operands });
}

/** A sum of numbers is played as a sum. */
function numberAsGame(unit: Unit, number: Expression): Expression {
  if (number.kind === 'convert') return numberAsGame(unit, number.operand);
  if (!servesAs(number.type, GAME) || !isPlainNumber(unit, number))
    fail({ code: 'not-explainable' }, unit.spanOf(number));
  if (number.kind !== 'binary' || number.operator === '/') return convert(unit, number, GAME);
  return { ...number, type: GAME, left: numberAsGame(unit, number.left), right: numberAsGame(unit, number.right) };
}

/** Whoever writes `explain(temperature(G))` or `explain(7 mod 2)` does not mean the number that it gives, as a game. */
function isPlainNumber(unit: Unit, expression: Expression): boolean {
  if (expression.kind === 'binary')
    return expression.operator === '/' ? isPlainNumber(unit, expression.left) : /[+-]/.test(expression.operator);
  if (expression.kind === 'unary' || expression.kind === 'convert') return isPlainNumber(unit, expression.operand);
  if (expression.kind === 'bind') return isPlainNumber(unit, expression.body);
  const named = expression.kind === 'global' ? unit.declaredAs(expression.key)?.value : undefined;
  return expression.kind !== 'predefined' && !(named && isNimSum(named));
}
