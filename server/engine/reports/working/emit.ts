// `explain` reads the shape of its operand: of `grundy(G)` it needs G, and of a comparison both sides.

import { isNimSum, isQuestionCall, type QuestionCall } from '../../../program/explainable.js';
import type { Expression, ExpressionOf, Sited } from '../../../program/expression.js';
import { emitChain } from '../../compile/comparisons.js';
import { emitExpression } from '../../compile/expressions.js';
import type { Scope } from '../../compile/scope.js';
import { xor } from '../../model/runtime/integers.js';
import { negate } from '../../model/runtime/numbers.js';
import { comparisonTopic } from './comparisons.js';
import { xorTopic } from './grundy.js';
import { explained, gameTopic, rulesetTopic } from './index.js';

export function emitExplanation(scope: Scope, source: Sited, subject: Expression): string {
  return scope.attempt(source, explained, emitTopic(scope, subject));
}

function emitTopic(scope: Scope, subject: Expression): string {
  if (subject.kind === 'compare') return emitComparisonTopic(scope, subject);
  if (isQuestionCall(subject)) return emitQuestion(scope, subject).topic;
  if (isNimSum(subject)) return emitNimSum(scope, subject).topic;
  const topicOf = subject.type.kind === 'Ruleset' ? rulesetTopic : gameTopic;
  return scope.attempt(subject, topicOf, emitExpression(scope, subject));
}

function emitQuestion(scope: Scope, call: QuestionCall): { answer: string; operands: string[]; topic: string } {
  const operands = call.operands.map((operand) => emitExpression(scope, operand));
  const predefined = scope.surroundings.program.predefined(call.name);
  const answer = predefined.emitCall(scope, call, operands);
  return { answer, operands, topic: scope.attempt(call, predefined.working, ...operands) };
}

function emitNimSum(scope: Scope, sum: Expression): { answer: string; topic: string } {
  const termsOf = (part: Expression): Expression[] =>
    isNimSum(part) ? [part.left, part.right].flatMap(termsOf) : [part];
  const terms = termsOf(sum).map((term) =>
    isQuestionCall(term) ? emitQuestion(scope, term) : { answer: emitExpression(scope, term), topic: [] },
  );
  const numbers = terms.map(({ answer }) => answer);
  const answer = numbers.reduce((total, number) => scope.attempt(sum, xor, total, number));
  return { answer, topic: scope.code.call(xorTopic, `[${numbers}]`, `[${terms.flatMap(({ topic }) => topic)}]`) };
}

/** The value of one side of a comparison, and code for the fields of a `Compared` that tell how it was written. */
function emitWritten(scope: Scope, side: Expression): [value: string, fields: string] {
  if (isQuestionCall(side)) {
    const { answer, operands, topic } = emitQuestion(scope, side);
    return [answer, `asked: { call: ${scope.code.link(side)}, operands: [${operands}] }, topic: ${topic}`];
  }
  if (isNimSum(side)) {
    const { answer, topic } = emitNimSum(scope, side);
    return [answer, `topic: ${topic}`];
  }
  const value = emitExpression(scope, side);
  const summands = side.type.kind === 'Number' ? emitSummands(scope, side) : [];
  return [value, summands.length > 1 ? `summands: [${summands}]` : ''];
}

function emitSummands(scope: Scope, sum: Expression): string[] {
  if (sum.kind !== 'binary' || (sum.operator !== '+' && sum.operator !== '-')) return [emitExpression(scope, sum)];
  const last = emitExpression(scope, sum.right);
  return [...emitSummands(scope, sum.left), sum.operator === '-' ? scope.code.call(negate, last) : last];
}

function emitComparisonTopic(scope: Scope, chain: ExpressionOf<'compare'>): string {
  const { code } = scope;
  const sides = code.constant('[]');
  const holds = emitChain(scope, chain, (side) => {
    const [value, fields] = emitWritten(scope, side);
    code.line(`${sides}.push({ datum: ${value}, type: ${code.link(side.type)}, ${fields} });`);
    return { code: value, type: side.type };
  });
  return code.call(comparisonTopic, sides, code.link(chain.operators), holds);
}
