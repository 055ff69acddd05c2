import type { Expression, Item, Loop, Sited, Target } from '../../program/expression.js';
import { stateOfPosition } from '../games/destructuring.js';
import { add } from '../runtime/integers.js';
import { MOST_ITEMS, tooManyItems } from '../runtime/limits.js';
import { characters, requireLength } from '../runtime/sequences.js';
import { emitExpression } from './expressions.js';
import { localName, type Scope } from './scope.js';

/** Runs `body` once for each pass of the loop, with its variables in scope. */
export function emitLoop(scope: Scope, loop: Loop, body: () => void): void {
  if (loop.length === 0) {
    body();
    return;
  }
  const [step, ...inner] = loop;
  const goOn = (): void => emitLoop(scope, inner, body);
  if (step.kind === 'guard') {
    scope.code.block(`if (${emitExpression(scope, step.condition)})`, goOn);
    return;
  }
  emitEach(scope, step.source, (member) => {
    emitBinding(scope, step.target, member);
    goOn();
  });
}

/** Goes through the members of a list, a set or a string, or of a range without building it. */
export function emitEach(scope: Scope, source: Expression, body: (member: string) => void): void {
  const { code } = scope;
  const range = rangeBehind(source);
  if (range) {
    emitCount(scope, ...emitBounds(scope, range), body);
    return;
  }
  const collection = emitExpression(scope, source);
  const members = source.type.kind === 'String' ? code.call(characters, collection) : collection;
  const index = code.freshName();
  code.block(`for (let ${index} = 0; ${index} < ${members}.length; ${index}++)`, () => {
    code.spendStep();
    body(code.constant(`${members}[${index}]`));
  });
}

/** The counter moves on before the body. At the end of a pass, V8 may turn it into 0: see docs/architecture.md. */
export function emitCount(scope: Scope, from: string, to: string, body: (member: string) => void): void {
  const { code } = scope;
  const next = code.freshName();
  code.block(`for (let ${next} = ${from}; ${next} <= ${to}; )`, () => {
    const k = code.constant(next);
    const isSmall = `typeof ${k} === 'number' && ${k} < ${Number.MAX_SAFE_INTEGER}`;
    code.line(`${next} = ${isSmall} ? ${k} + 1 : ${code.callText(add, k, '1')};`);
    code.spendStep();
    body(k);
  });
}

/** The Range that an expression is, or that it only lists. */
export function rangeBehind(expression: Expression): Expression | undefined {
  if (expression.type.kind === 'Range') return expression;
  const listsNumbers = 'item' in expression.type && ['Int', 'Number'].includes(expression.type.item.kind);
  return expression.kind === 'convert' && listsNumbers ? rangeBehind(expression.operand) : undefined;
}

export function emitBounds(scope: Scope, range: Expression): [from: string, to: string] {
  if (!scope.surroundings.watchers?.has(range)) {
    if (range.kind === 'range') return [emitExpression(scope, range.from), emitExpression(scope, range.to)];
    if (range.kind === 'predefined' && range.name === 'indices' && range.operands[0].type.kind !== 'String') {
      return ['0', scope.code.constant(`${emitExpression(scope, range.operands[0])}.length - 1`)];
    }
  }
  const built = emitExpression(scope, range);
  return [`${built}.from`, `${built}.to`];
}

function emitBinding(scope: Scope, target: Target, value: string): void {
  if (target.kind === 'variable') {
    scope.code.line(`const ${localName(target.slot)} = ${value};`);
    return;
  }
  const count = `${target.items.length}`;
  if (target.kind === 'members') scope.attempt(target, requireLength, value, count);
  const parts =
    target.kind === 'position'
      ? scope.attempt(target, stateOfPosition, value, emitExpression(scope, target.ruleset), count)
      : value;
  for (const [index, item] of target.items.entries()) emitBinding(scope, item, `${parts}[${index}]`);
}

/** Gives each item of a written or comprehended collection to `use`, without building the collection. */
export function emitItems(scope: Scope, items: readonly Item[], use: (value: string) => void): void {
  for (const item of items) {
    scope.code.block('', () => emitLoop(scope, item.loop, () => use(emitExpression(scope, item.value))));
  }
}

export function emitList(scope: Scope, source: Sited, items: readonly Item[]): string {
  const { code } = scope;
  if (items.every((item) => item.loop.length === 0)) {
    return code.constant(`[${items.map((item) => emitExpression(scope, item.value)).join(', ')}]`);
  }
  const list = code.constant('[]');
  emitItems(scope, items, (value) => {
    code.block(`if (${list}.push(${value}) > ${MOST_ITEMS})`, () => scope.attempt(source, tooManyItems));
  });
  return list;
}
