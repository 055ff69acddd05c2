// A power of whole numbers is an Int, so that `2**(k - 1)` can be a heap. Where a fraction may stand, as in
// `G == 2**(1 - n)`, it is computed as a Number instead, and its exponent may be negative.

import type { Expression } from '../../program/expression.js';
import { NUMBER } from '../../program/types.js';
import type { Unit } from '../state/unit.js';

/** The same Int, or collection of them, as a Number. Undefined unless it holds a power that may be a fraction. */
export function withFractionalPowers(unit: Unit, expression: Expression): Expression | undefined {
  const widen = (parts: readonly Expression[]): Expression[] | undefined => {
    const widened = parts.map((part) => withFractionalPowers(unit, part));
    return widened.some(Boolean) ? parts.map((part, index) => widened[index] ?? asNumber(unit, part)) : undefined;
  };
  const { type } = expression;
  if (expression.kind === 'collection' && 'item' in type && type.item.kind === 'Int') {
    const values = widen(expression.items.map(({ value }) => value));
    const items = values && expression.items.map((item, index) => ({ ...item, value: values[index] }));
    return items && { ...expression, type: { ...type, item: NUMBER }, items };
  }
  if (type.kind !== 'Int') return undefined;
  switch (expression.kind) {
    case 'binary': {
      const { operator, left, right } = expression;
      if (operator === '**') {
        const base = widen([left])?.[0] ?? (right.kind === 'integer' ? undefined : asNumber(unit, left));
        return base && { ...expression, type: NUMBER, left: base };
      }
      const sides = ['+', '-', '*'].includes(operator) ? widen([left, right]) : undefined;
      return sides && { ...expression, type: NUMBER, left: sides[0], right: sides[1] };
    }
    case 'unary': {
      const operands = widen([expression.operand]);
      return operands && { ...expression, type: NUMBER, operand: operands[0] };
    }
    case 'if': {
      const branches = widen([expression.ifTrue, expression.ifFalse]);
      return branches && { ...expression, type: NUMBER, ifTrue: branches[0], ifFalse: branches[1] };
    }
    case 'predefined': {
      const operands = expression.name === 'sum' ? widen(expression.operands) : undefined;
      return operands && { ...expression, type: NUMBER, operands };
    }
    default:
      return undefined;
  }
}

function asNumber(unit: Unit, operand: Expression): Expression {
  return unit.make(unit.spanOf(operand), NUMBER, { kind: 'convert', operand });
}
