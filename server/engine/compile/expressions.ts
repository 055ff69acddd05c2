import type { Expression, ExpressionOf, Label } from '../../program/expression.js';
import { freeSlots } from '../../program/walk.js';
import { LEFT } from '../../solve/space.js';
import { toInteger } from '../../theory/index.js';
import { braces, switchOf } from '../model/games/braces.js';
import { describeLabel } from '../model/games/describe.js';
import { literalGame } from '../model/games/literals.js';
import { toSet } from '../model/games/ordering.js';
import { cellAt } from '../model/runtime/boards.js';
import { Range } from '../model/runtime/range.js';
import { characterAt, outOfRange, rangeItemAt, sliceList, sliceString } from '../model/runtime/sequences.js';
import { emitOperation, emitUnary } from './arithmetic.js';
import { emitChain, emitConversion, type Operand } from './comparisons.js';
import { emitList } from './loops.js';
import { localName, type Scope, SELF } from './scope.js';

const TOO_CHEAP_TO_REMEMBER = new Set(['integer', 'boolean', 'string', 'constant', 'local', 'self', 'player', 'unary']);

/** Writes the statements that compute an expression, and gives a name or a literal that holds its value. */
export function emitExpression(scope: Scope, expression: Expression): string {
  const value = isWorthHoisting(scope, expression) ? emitOnce(scope, expression) : emitForm(scope, expression);
  const watcher = scope.surroundings.watchers?.get(expression);
  if (watcher) scope.code.call(watcher, value);
  return value;
}

function isWorthHoisting(scope: Scope, expression: Expression): boolean {
  if (scope.hoisting || TOO_CHEAP_TO_REMEMBER.has(expression.kind)) return false;
  const { settings = [] } = scope.surroundings;
  return [...freeSlots(expression)].every((slot) => settings.includes(slot));
}

/** An expression with no variable in it but settings is computed when first needed, and then remembered. */
function emitOnce(scope: Scope, expression: Expression): string {
  const { code } = scope;
  const remembered = code.lastingVariable();
  code.block(`if (${remembered} === undefined)`, () => {
    scope.hoisting = !hasLoop(expression);
    code.line(`${remembered} = ${emitForm(scope, expression)};`);
    scope.hoisting = false;
  });
  return code.constant(remembered);
}

function hasLoop(piece: object): boolean {
  if ('kind' in piece && piece.kind === 'for') return true;
  return Object.values(piece).some((part) => typeof part === 'object' && part !== null && hasLoop(part));
}

function emitForm(scope: Scope, expression: Expression): string {
  const { code } = scope;
  const { program, side = LEFT } = scope.surroundings;
  const emit = (part: Expression | null): string => (part ? emitExpression(scope, part) : 'undefined');
  const emitAll = (parts: readonly (Expression | null)[]): string => `[${parts.map(emit).join(', ')}]`;
  const attempt = (text: string): string => {
    scope.blame(expression);
    return code.constant(text);
  };
  switch (expression.kind) {
    case 'integer': {
      const value = toInteger(BigInt(expression.digits));
      return typeof value === 'number' ? `(${value})` : code.link(value);
    }
    case 'boolean':
      return `${expression.value}`;
    case 'string':
      return code.link(expression.value);
    case 'constant':
      return code.link(program.constant(expression.name));
    case 'local':
      return localName(expression.slot);
    case 'global':
      return scope.attempt(expression, program.global(expression.key));
    case 'call':
      return scope.attempt(expression, program.function(expression.key), ...expression.operands.map(emit));
    case 'predefined':
      return program.predefined(expression.name).emitCall(scope, expression);
    case 'ruleset':
      return attempt(`${code.link(program.family(expression.key))}.variant(${emitAll(expression.settings)})`);
    case 'self':
      return SELF;
    case 'player':
      return `(${side})`;
    case 'piece':
      return attempt(`${SELF}.piece(${emit(expression.player)})`);
    case 'position': {
      const method =
        expression.ruleset.kind === 'self' ? 'follower' : expression.isTested ? 'admittedPosition' : 'position';
      return attempt(`${emit(expression.ruleset)}.${method}(${emitAll(expression.state)})`);
    }
    case 'convert':
      return emitConversion(scope, expression, emitOperand(scope, expression.operand), expression.type);
    case 'unary':
      return emitUnary(scope, expression, emit(expression.operand));
    case 'binary':
      return emitBinary(scope, expression);
    case 'compare':
      return emitChain(scope, expression, (operand) => emitOperand(scope, operand));
    case 'if': {
      const result = code.variable();
      code.block(`if (${emit(expression.condition)})`, () => code.line(`${result} = ${emit(expression.ifTrue)};`));
      code.block('else', () => code.line(`${result} = ${emit(expression.ifFalse)};`));
      return result;
    }
    case 'bind':
      code.line(`const ${localName(expression.slot)} = ${emit(expression.value)};`);
      return emit(expression.body);
    case 'range':
      return code.constant(`new ${code.link(Range)}(${emit(expression.from)}, ${emit(expression.to)})`);
    case 'collection': {
      const list = emitList(scope, expression, expression.items);
      return expression.type.kind === 'Set' ? scope.attempt(expression, toSet, list) : list;
    }
    case 'tuple':
      return code.constant(emitAll(expression.items));
    case 'index':
      return emitIndex(scope, expression);
    case 'braces': {
      const sides = [expression.left, expression.right].map((items) => emitList(scope, expression, items));
      return scope.attempt(expression, braces, ...sides);
    }
    case 'literal-game':
      return scope.attempt(expression, literalGame, ...[expression.number, expression.ups, expression.star].map(emit));
    case 'switch':
      return scope.attempt(expression, switchOf, emitList(scope, expression, expression.options));
  }
}

function emitOperand(scope: Scope, expression: Expression): Operand {
  return { code: emitExpression(scope, expression), type: expression.type };
}

function emitBinary(scope: Scope, expression: ExpressionOf<'binary'>): string {
  const { code } = scope;
  const { operator, left, right } = expression;
  const first = emitExpression(scope, left);
  if (operator !== 'and' && operator !== 'or')
    return emitOperation(scope, expression, first, emitExpression(scope, right));
  const result = code.variable(first);
  code.block(`if (${operator === 'or' ? '!' : ''}${result})`, () => {
    code.line(`${result} = ${emitExpression(scope, right)};`);
  });
  return result;
}

function emitIndex(scope: Scope, expression: ExpressionOf<'index'>): string {
  const { code } = scope;
  const target = emitExpression(scope, expression.target);
  const { index } = expression;
  const { kind } = expression.target.type;
  if (kind === 'Board') {
    if (index.kind === 'tuple')
      return code.call(cellAt, target, ...index.items.map((item) => emitExpression(scope, item)));
    const cell = emitExpression(scope, index);
    return code.call(cellAt, target, `${cell}[0]`, `${cell}[1]`);
  }
  const at = emitExpression(scope, index);
  scope.blame(expression);
  if (index.type.kind === 'Range') {
    return code.call(kind === 'String' ? sliceString : sliceList, kind === 'Range' ? `${target}.items()` : target, at);
  }
  if (kind === 'String' || kind === 'Range')
    return code.call(kind === 'String' ? characterAt : rangeItemAt, target, at);
  const fault = code.callText(outOfRange, at, `${target}.length`);
  return code.constant(`${at} >= 0 && ${at} < ${target}.length ? ${target}[${at}] : ${fault}`);
}

/** Gives the parts of a label, with its `{…}` filled in, as plain data. */
export function emitLabel(scope: Scope, label: Label): string {
  const values = label.map((part) => (typeof part === 'string' ? 'undefined' : emitExpression(scope, part)));
  return scope.code.call(describeLabel, scope.code.link(label), `[${values.join(', ')}]`);
}
