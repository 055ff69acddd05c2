// Arithmetic is done first, so `1/2 + 1/2` is the number 1. The sum of those two games has that value but another form.

import { BUILTINS } from '../../engine/builtins/index.js';
import type { Expression, Key } from '../../program/expression.js';
import { expressionsIn } from '../../program/walk.js';
import type { Unit } from '../state/unit.js';
import { usesSlot } from '../state/uses.js';
import { fail, type Offer } from '../text/source-error.js';

/** An expression, in the declaration or the question that holds it. */
interface Found {
  readonly unit: Unit;
  readonly expression: Expression;
}

/** These see only the moves from the game itself. */
const ONE_MOVE_DEEP: readonly string[] = ['options', 'winning_moves', 'ordinal_sum'];
const MOST_NAMES_FOLLOWED = 4;

/** For the game whose form the function `name` is to look at. */
export function refuseFoldedSum(unit: Unit, name: string, game: Expression): void {
  const search = ({ unit: owner, expression }: Found, anyNumbers: boolean, names: number): void => {
    if (expression.kind === 'convert') {
      const number = { unit: owner, expression: expression.operand };
      const sum = sumIn(number, anyNumbers, names);
      if (!sum) return;
      const offers = [...asSumOfGames(unit, sum), ...asValue(unit, number)];
      fail({ code: 'folded-sum', name }, unit.spanOf(owner === unit ? expression : game), ...offers);
    }
    for (const named of valuesBehind({ unit: owner, expression }, names))
      search(named, anyNumbers && expression.kind !== 'call', names - 1);
    for (const part of summandsOf(expression)) search({ unit: owner, expression: part }, anyNumbers, names);
    // Among options, `n - 1` is arithmetic to everyone.
    for (const option of ONE_MOVE_DEEP.includes(name) ? [] : optionsOf(expression))
      search({ unit: owner, expression: option }, false, names);
  };
  search({ unit, expression: game }, true, MOST_NAMES_FOLLOWED);
}

/** The function that looks at the form of a `def`'s parameter, if there is one. */
export function formFunctionOn(unit: Unit, key: Key, index: number, names = MOST_NAMES_FOLLOWED): string | undefined {
  const declaration = unit.declaredAs(key)?.declaration;
  if (declaration?.kind !== 'def' || declaration.parameters[index].type.kind !== 'Game' || names === 0)
    return undefined;
  const isUsedIn = (operand: Expression | null): boolean =>
    !!operand && usesSlot(operand, declaration.parameters[index].slot);
  for (const call of expressionsIn(declaration.body)) {
    if (call.kind === 'predefined' && BUILTINS.get(call.name)?.asks === 'form' && isUsedIn(call.operands[0]))
      return call.name;
    const at = call.kind === 'call' && call.key !== key ? call.operands.findIndex(isUsedIn) : -1;
    const name = call.kind === 'call' && at >= 0 ? formFunctionOn(unit, call.key, at, names - 1) : undefined;
    if (name) return name;
  }
  return undefined;
}

/** The sum of numbers that a number is. */
function sumIn({ unit, expression }: Found, anyNumbers: boolean, names: number): Found | undefined {
  if (expression.type.kind !== 'Number' && !(anyNumbers && expression.type.kind === 'Int')) return undefined;
  if (expression.kind === 'convert' || expression.kind === 'unary')
    return sumIn({ unit, expression: expression.operand }, anyNumbers, names);
  if (expression.kind === 'predefined' && expression.name === 'sum') return { unit, expression };
  if (expression.kind !== 'binary') {
    const values = valuesBehind({ unit, expression }, names);
    return values.map((named) => sumIn(named, anyNumbers && expression.kind !== 'call', names - 1)).find(Boolean);
  }
  const { operator, left, right } = expression;
  const isMultiple = operator === '*' && left.kind === 'convert' && right.kind !== 'convert';
  return isMultiple || operator === '+' || operator === '-' ? { unit, expression } : undefined;
}

function valuesBehind({ unit, expression }: Found, names: number): Found[] {
  if (names === 0) return [];
  if (expression.kind === 'local')
    return (unit.boundValues?.get(expression.slot) ?? []).map((value) => ({ unit, expression: value }));
  const isName = expression.kind === 'global' || expression.kind === 'call';
  const declared = isName ? unit.declaredAs(expression.key) : undefined;
  return declared?.value ? [{ unit: declared.unit, expression: declared.value }] : [];
}

function summandsOf(game: Expression): Expression[] {
  if (game.kind === 'binary') return [game.left, game.right].filter(({ type }) => type.kind === 'Game');
  if (game.kind === 'if') return [game.ifTrue, game.ifFalse];
  return game.kind === 'unary' ? [game.operand] : game.kind === 'bind' ? [game.body] : [];
}

function optionsOf(game: Expression): Expression[] {
  const items = game.kind === 'braces' ? [...game.left, ...game.right] : game.kind === 'switch' ? game.options : [];
  return items.map(({ value }) => value);
}

function asValue(user: Unit, { unit, expression }: Found): Offer[] {
  if (unit.file !== user.file) return [];
  const span = user.inPiece(unit.sites[expression.site]);
  return [{ span, text: `value(${user.text(span)})` }];
}

/** One summand that is a game makes games of the others. */
function asSumOfGames(user: Unit, { unit, expression }: Found): Offer[] {
  if (unit.file !== user.file) return [];
  const [whole, span] = [expression, firstSummandOf(expression)].map(({ site }) => user.inPiece(unit.sites[site]));
  const written = user.text(span);
  const list = /^[^[]*\sfor\s/.test(written) ? `[${written}]` : written;
  const text = expression.kind === 'binary' ? `value(${written})` : `value(x) for x in ${list}`;
  return [{ span: whole, text: user.rewritten(whole, [{ span, text }]) }];
}

/** Of `sum(xs)`, the list. */
function firstSummandOf(sum: Expression): Expression {
  if (sum.kind === 'predefined') return sum.operands[0];
  if (sum.kind !== 'binary') return sum;
  if (sum.operator === '*') return sum.right;
  const left = sum.left.kind === 'convert' ? sum.left.operand : sum.left;
  return left.kind === 'binary' && /[+-]/.test(left.operator) ? firstSummandOf(left) : left;
}
