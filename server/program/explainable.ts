// What `explain` takes, besides a game or a heap game's ruleset.

import type { Expression, ExpressionOf } from './expression.js';
import { GAME, servesAs } from './types.js';

export type QuestionCall = ExpressionOf<'predefined'> & { readonly hasWorking: true };

export function isQuestionCall(expression: Expression): expression is QuestionCall {
  return expression.kind === 'predefined' && expression.hasWorking === true;
}

export function isNimSum(expression: Expression): expression is ExpressionOf<'binary'> {
  return expression.kind === 'binary' && expression.operator === 'xor' && expression.type.kind === 'Int';
}

/** It compares games or numbers, or tests the answer to a question that has working, as `outcome(G) == P` does. */
export function isExplainableComparison(expression: Expression): expression is ExpressionOf<'compare'> {
  if (expression.kind !== 'compare') return false;
  const { operators, operands } = expression;
  return operators.every((operator, index) => {
    const sides = operands.slice(index, index + 2);
    return !operator.endsWith('in') && (sides.every(({ type }) => servesAs(type, GAME)) || sides.some(isQuestionCall));
  });
}
