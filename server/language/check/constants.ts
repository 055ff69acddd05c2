import type { Expression } from '../../program/expression.js';
import { Rational } from '../../theory/index.js';

const MOST_DIGITS = 100;
const MOST_DEPTH = 4;

/** The value of a little arithmetic on written numbers. Anything larger is left to the engine. */
export function constantOf(expression: Expression, depth = 0): Rational | undefined {
  if (expression.kind === 'integer') {
    return expression.digits.length > MOST_DIGITS ? undefined : Rational.of(BigInt(expression.digits));
  }
  if (expression.kind === 'convert') return constantOf(expression.operand, depth);
  if (depth === MOST_DEPTH) return undefined;
  if (expression.kind === 'unary') return constantOf(expression.operand, depth + 1)?.negate();
  if (expression.kind !== 'binary') return undefined;
  const a = constantOf(expression.left, depth + 1);
  const b = a && constantOf(expression.right, depth + 1);
  if (!a || !b) return undefined;
  switch (expression.operator) {
    case '+':
      return a.add(b);
    case '-':
      return a.subtract(b);
    case '*':
      return a.multiply(b);
    case '/':
      return b.sign() === 0 ? undefined : a.divide(b);
    default:
      return undefined;
  }
}

export function isNegative(expression: Expression): boolean {
  return constantOf(expression)?.sign() === -1;
}
