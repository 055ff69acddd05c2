import type { Expression } from '../../program/expression.js';
import type { Unit } from '../state/unit.js';
import { fail, type Offer } from '../text/source-error.js';
/** `grundy(G) != *2` would always hold, since a whole number is no nimber but for 0. */
export function refuseGrundy(unit: Unit, number: Expression, game: Expression): void {
  const grundy = writtenMembersOf(number).find((member) => isGrundyValue(unit, member));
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
    const value = names > 0 ? unit.declaredAs(expression.key)?.value : undefined;
    return value !== undefined && writtenMembersOf(value).some((member) => isGrundyValue(unit, member, names - 1));
  }
  return expression.kind === 'predefined' && (expression.name === 'grundy' || expression.name === 'misere_grundy');
}

export function writtenMembersOf(expression: Expression): Expression[] {
  return expression.kind === 'collection'
    ? expression.items.flatMap(({ value }) => writtenMembersOf(value))
    : [expression];
}
