import { CONSTANTS } from '../../engine/builtins/constants.js';
import type { Comparison, Expression } from '../../program/expression.js';
import { BOOL, commonType, GAME, itemType, NUMBER, servesAs, type Type } from '../../program/types.js';
import { fail, type Offer, type Span, spanning } from '../source-error.js';
import type { NodeOf } from '../syntax/tree.js';
import { refuse } from './conversions.js';
import { check } from './expressions.js';
import { withFractionalPowers } from './powers.js';
import { refuseTouchingLiterals } from './touching-literals.js';
import { typeName } from './type-names.js';
import type { Unit } from './unit.js';
import { refuseRepeatsAgainstList } from './written-sets.js';

type Mark = Span & { readonly operator: Comparison };

const OUTCOMES_AND_PLAYERS: ReadonlyMap<string, string> = new Map(
  [
    ['L', 'Left'],
    ['R', 'Right'],
    ['D', 'Draw'],
  ].flatMap(([outcome, player]): [string, string][] => [
    [outcome, player],
    [player, outcome],
  ]),
);

export function checkComparison(unit: Unit, node: NodeOf<'compare'>): Expression {
  const operands = node.operands.map((operand) => check(unit, operand));
  for (const [index, mark] of node.operators.entries()) checkPair(unit, mark, operands[index], operands[index + 1]);
  const hasFractions = operands.some(({ type }) => ['Number', 'Game'].includes(innermost(type).kind));
  return unit.make(node, BOOL, {
    kind: 'compare',
    operators: node.operators.map(({ operator }) => operator),
    operands: hasFractions ? operands.map((operand) => withFractionalPowers(unit, operand) ?? operand) : operands,
  });
}

/** Numbers, strings, and lists and tuples of them. Sets too if `withSets`, in the order of their sorted members. */
export function isOrdered(type: Type, withSets: boolean): boolean {
  if (type.kind === 'Tuple') return type.items.every((item) => isOrdered(item, withSets));
  if (type.kind === 'List' || type.kind === 'Set')
    return (withSets || type.kind === 'List') && isOrdered(type.item, withSets);
  return ['Int', 'Number', 'String', 'Range', 'Nothing'].includes(type.kind) || (withSets && type.kind === 'Vertex');
}

function checkPair(unit: Unit, mark: Mark, left: Expression, right: Expression): void {
  const { operator } = mark;
  const [a, b] = [left.type, right.type];
  const isMembership = operator === 'in' || operator === 'not in';
  if (isMembership && a.kind === 'String' && b.kind === 'String') return;
  if (operator === '||' && [BOOL, NUMBER].some((plain) => servesAs(a, plain) && servesAs(b, plain))) {
    fail(
      { code: 'confusion-of-plain-values' },
      mark,
      unit.text({ start: mark.start - 1, end: mark.start }) === ' ' ? 'or' : ' or ',
    );
  }
  const other = isMembership ? itemType(b) : b;
  if (!other) fail({ code: 'not-a-collection', found: typeName(b) }, unit.spanOf(right));
  const common = commonType(a, other, 'Set');
  if (!common || common.kind === 'Table' || common.kind === 'Working' || (operator === '||' && common.kind !== 'Game'))
    refusePair(unit, mark, left, right);
  if (/^[<>]/.test(operator) && common.kind !== 'Game' && !isOrdered(common, false)) {
    fail({ code: 'no-order', found: typeName(common) }, mark);
  }
  if (!isMembership) {
    refuseRepeatsAgainstList(unit, left, right);
    refuseRepeatsAgainstList(unit, right, left);
  }
  for (const [number, game] of [
    [left, right],
    [right, left],
  ]) {
    if (innermost(game.type).kind !== 'Game' || innermost(number.type).kind === 'Game') continue;
    for (const part of membersOf(number)) refuseTouchingLiterals(unit, part);
    refuseGrundy(unit, number, game);
  }
}

function innermost(type: Type): Type {
  return type.kind === 'List' || type.kind === 'Set' ? innermost(type.item) : type;
}

function membersOf(expression: Expression): Expression[] {
  return expression.kind === 'collection' ? expression.items.flatMap(({ value }) => membersOf(value)) : [expression];
}

/** `grundy(G) != *2` would always hold, since a whole number is no nimber but for 0. */
function refuseGrundy(unit: Unit, number: Expression, game: Expression): void {
  const grundy = membersOf(number).find((member) => isGrundyValue(unit, member));
  if (!grundy) return;
  const span = unit.spanOf(grundy);
  const written = unit.text(span);
  const offers: (Offer | string)[] = [grundy.kind === 'binary' ? `*(${written})` : `*${written}`];
  const nimber = unit.spanOf(game);
  if (game.kind === 'literal-game' && /^[*∗⋆]/.test(unit.text(nimber))) {
    offers.push({ span: nimber, text: unit.text(nimber).slice(1) || '1' });
  }
  fail({ code: 'grundy-is-no-nimber' }, span, ...offers);
}

/** Looks through `xor`, and through a few `let`s and `def`s. */
function isGrundyValue(unit: Unit, expression: Expression, names = 3): boolean {
  if (expression.kind === 'binary' && expression.operator === 'xor') {
    return isGrundyValue(unit, expression.right, names) || isGrundyValue(unit, expression.left, names);
  }
  if (expression.kind === 'global' || expression.kind === 'call') {
    const value = names > 0 ? unit.file.declarations.get(expression.key)?.value : undefined;
    return value !== undefined && membersOf(value).some((member) => isGrundyValue(unit, member, names - 1));
  }
  return expression.kind === 'predefined' && (expression.name === 'grundy' || expression.name === 'misere_grundy');
}

function refusePair(unit: Unit, mark: Mark, left: Expression, right: Expression): never {
  const offers: Offer[] = [];
  for (const [one, other] of [
    [left, right],
    [right, left],
  ]) {
    if (one.type.kind === 'Ruleset' && servesAs(other.type, GAME)) refuse(unit, one, [GAME]);
    const node = unit.originOf(one);
    const hidden = node?.kind === 'name' ? CONSTANTS.get(node.name)?.type : undefined;
    if (node?.kind === 'name' && hidden?.kind === other.type.kind && one.kind !== 'constant') {
      fail({ code: 'hidden-constant', name: node.name, type: hidden.kind }, node);
    }
    const isOutcome = one.kind === 'constant' && one.type.kind === 'Outcome';
    const meant = one.kind === 'constant' ? OUTCOMES_AND_PLAYERS.get(one.name) : undefined;
    if (meant && other.type.kind === (isOutcome ? 'Player' : 'Outcome'))
      offers.push({ span: unit.spanOf(one), text: meant });
    const span = unit.spanOf(other);
    const isQuoted = other.kind === 'string' && one.type.kind === 'Outcome' && /^[LRNPD]$/.test(other.value);
    if (isQuoted) offers.push({ span, text: other.value });
    if (isOutcome && other.type.kind === 'Game') offers.push({ span, text: `outcome(${unit.text(span)})` });
  }
  const types = [typeName(left.type), typeName(right.type)];
  const span = spanning(unit.spanOf(left), unit.spanOf(right));
  return fail({ code: 'wrong-operands', operator: unit.text(mark), types }, span, ...offers);
}
