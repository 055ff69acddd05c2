// `explain` reads the shape of its operand: of `grundy(G)` it needs G, and of a comparison both sides.

import { isNimSum, isQuestionCall, type QuestionCall } from '../../../program/explainable.js';
import type { Expression, ExpressionOf, Sited } from '../../../program/expression.js';
import { emitChain } from '../../compile/comparisons.js';
import type { Emitter } from '../../compile/emitter.js';
import { emitExpression } from '../../compile/expressions.js';
import { xor } from '../../model/runtime/integers.js';
import { negate } from '../../model/runtime/numbers.js';
import { comparisonTopic } from './comparisons.js';
import { xorTopic } from './grundy.js';
import { explained, gameTopic, rulesetTopic } from './index.js';

export function emitExplanation(emitter: Emitter, source: Sited, subject: Expression): string {
  return emitter.attempt(source, explained, emitTopic(emitter, subject));
}

function emitTopic(emitter: Emitter, subject: Expression): string {
  if (subject.kind === 'compare') return emitComparisonTopic(emitter, subject);
  if (isQuestionCall(subject)) return emitQuestion(emitter, subject).topic;
  if (isNimSum(subject)) return emitNimSum(emitter, subject).topic;
  const topicOf = subject.type.kind === 'Ruleset' ? rulesetTopic : gameTopic;
  return emitter.attempt(subject, topicOf, emitExpression(emitter, subject));
}

function emitQuestion(emitter: Emitter, call: QuestionCall): { answer: string; operands: string[]; topic: string } {
  const operands = call.operands.map((operand) => emitExpression(emitter, operand));
  const predefined = emitter.surroundings.program.predefined(call.name);
  const answer = predefined.emitCall(emitter, call, operands);
  return { answer, operands, topic: emitter.attempt(call, predefined.working, ...operands) };
}

function emitNimSum(emitter: Emitter, sum: Expression): { answer: string; topic: string } {
  const termsOf = (part: Expression): Expression[] =>
    isNimSum(part) ? [part.left, part.right].flatMap(termsOf) : [part];
  const terms = termsOf(sum).map((term) =>
    isQuestionCall(term) ? emitQuestion(emitter, term) : { answer: emitExpression(emitter, term), topic: [] },
  );
  const numbers = terms.map(({ answer }) => answer);
  const answer = numbers.reduce((total, number) => emitter.attempt(sum, xor, total, number));
  return { answer, topic: emitter.code.call(xorTopic, `[${numbers}]`, `[${terms.flatMap(({ topic }) => topic)}]`) };
}

/** The value of one side of a comparison, and code for the fields of a `Compared` that tell how it was written. */
function emitWritten(emitter: Emitter, side: Expression): [value: string, fields: string] {
  if (isQuestionCall(side)) {
    const { answer, operands, topic } = emitQuestion(emitter, side);
    return [answer, `asked: { call: ${emitter.code.link(side)}, operands: [${operands}] }, topic: ${topic}`];
  }
  if (isNimSum(side)) {
    const { answer, topic } = emitNimSum(emitter, side);
    return [answer, `topic: ${topic}`];
  }
  const value = emitExpression(emitter, side);
  const summands = side.type.kind === 'Number' ? emitSummands(emitter, side) : [];
  return [value, summands.length > 1 ? `summands: [${summands}]` : ''];
}

function emitSummands(emitter: Emitter, sum: Expression): string[] {
  if (sum.kind !== 'binary' || (sum.operator !== '+' && sum.operator !== '-')) return [emitExpression(emitter, sum)];
  const last = emitExpression(emitter, sum.right);
  return [...emitSummands(emitter, sum.left), sum.operator === '-' ? emitter.code.call(negate, last) : last];
}

function emitComparisonTopic(emitter: Emitter, chain: ExpressionOf<'compare'>): string {
  const { code } = emitter;
  const sides = code.constant('[]');
  const holds = emitChain(emitter, chain, (side) => {
    const [value, fields] = emitWritten(emitter, side);
    code.line(`${sides}.push({ datum: ${value}, type: ${code.link(side.type)}, ${fields} });`);
    return { code: value, type: side.type };
  });
  return code.call(comparisonTopic, sides, code.link(chain.operators), holds);
}
