import type { Expression } from '../../program/expression.js';

/** In lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

const MOST_DIGITS = 100;
const MOST_DEPTH = 4;

/** The value of a little arithmetic on written numbers. Anything larger is left to the engine. */
export function constantOf(expression: Expression, depth = 0): Fraction | undefined {
  if (expression.kind === 'integer') {
    return expression.digits.length > MOST_DIGITS ? undefined : fraction(BigInt(expression.digits), 1n);
  }
  if (expression.kind === 'convert') return constantOf(expression.operand, depth);
  if (depth === MOST_DEPTH) return undefined;
  if (expression.kind === 'unary') {
    const operand = constantOf(expression.operand, depth + 1);
    return operand && { ...operand, numerator: -operand.numerator };
  }
  if (expression.kind !== 'binary') return undefined;
  const a = constantOf(expression.left, depth + 1);
  const b = a && constantOf(expression.right, depth + 1);
  if (!a || !b) return undefined;
  const [left, right] = [a.numerator * b.denominator, b.numerator * a.denominator];
  switch (expression.operator) {
    case '+':
      return fraction(left + right, a.denominator * b.denominator);
    case '-':
      return fraction(left - right, a.denominator * b.denominator);
    case '*':
      return fraction(a.numerator * b.numerator, a.denominator * b.denominator);
    case '/':
      return right === 0n ? undefined : fraction(left, right);
    default:
      return undefined;
  }
}

export function isDyadic({ denominator }: Fraction): boolean {
  return (denominator & (denominator - 1n)) === 0n;
}

export function isNegative(expression: Expression): boolean {
  return (constantOf(expression)?.numerator ?? 0n) < 0n;
}

function fraction(numerator: bigint, denominator: bigint): Fraction {
  let [a, b] = [numerator < 0n ? -numerator : numerator, denominator < 0n ? -denominator : denominator];
  while (b !== 0n) [a, b] = [b, a % b];
  const divisor = denominator < 0n ? -a : a;
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}
