// `explain` reads the shape of its operand: of `grundy(G)` it needs G, and of a comparison both sides.

import { isQuestionCall, type QuestionCall } from '../../program/explainable.js';
import type { Expression, ExpressionOf, Sited } from '../../program/expression.js';
import { comparisonTopic, explained, gameTopic, questionTopic, rulesetTopic } from '../explain/index.js';
import { implementationOf } from '../predefined/index.js';
import { emitComparison, type Operand } from './comparisons.js';
import { emitExpression } from './expressions.js';
import type { Scope } from './scope.js';

export function emitExplanation(scope: Scope, source: Sited, subject: Expression): string {
  return scope.attempt(source, explained, emitTopic(scope, subject));
}

function emitTopic(scope: Scope, subject: Expression): string {
  if (subject.kind === 'compare') return emitComparisonTopic(scope, subject);
  if (isQuestionCall(subject)) return emitQuestion(scope, subject).topic;
  const topicOf = subject.type.kind === 'Ruleset' ? rulesetTopic : gameTopic;
  return scope.attempt(subject, topicOf, emitExpression(scope, subject));
}

function emitQuestion(scope: Scope, call: QuestionCall): Operand & { readonly topic: string } {
  const operands = call.operands.map((operand) => emitExpression(scope, operand));
  const code = scope.attempt(call, implementationOf(call), ...operands);
  return { code, type: call.type, topic: scope.attempt(call, questionTopic(call.name), ...operands) };
}

/** As in any chain, nothing is computed after a link that fails. */
function emitComparisonTopic(scope: Scope, chain: ExpressionOf<'compare'>): string {
  const { code } = scope;
  const sides = code.constant('[]');
  const holds = code.variable();
  const emitSide = (side: Expression): Operand => {
    const operand = isQuestionCall(side)
      ? emitQuestion(scope, side)
      : { code: emitExpression(scope, side), type: side.type, topic: 'undefined' };
    code.line(`${sides}.push({ datum: ${operand.code}, type: ${code.link(side.type)}, topic: ${operand.topic} });`);
    return operand;
  };
  const label = code.freshName('chain');
  code.block(`${label}:`, () => {
    let before = emitSide(chain.operands[0]);
    for (const [index, operator] of chain.operators.entries()) {
      if (index > 0) code.line(`if (!${holds}) break ${label};`);
      const after = emitSide(chain.operands[index + 1]);
      code.line(`${holds} = ${emitComparison(scope, chain, operator, before, after)};`);
      before = after;
    }
  });
  return code.call(comparisonTopic, sides, code.link(chain.operators), holds);
}
