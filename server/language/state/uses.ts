import type { Expression, Key, Loop, Slot } from '../../program/expression.js';
import { expressionsIn, freeSlots } from '../../program/walk.js';
import type { Unit } from './unit.js';

/** The expressions in a piece of a program, and those of the `let`s and `def`s that it uses, as far as they have been checked. */
export function withNamedValues(unit: Unit, piece: object): Expression[] {
  const found = expressionsIn(piece);
  const seen = new Set<Key>();
  for (const expression of found) {
    if ((expression.kind !== 'global' && expression.kind !== 'call') || seen.has(expression.key)) continue;
    seen.add(expression.key);
    expressionsIn(unit.declaredAs(expression.key)?.value ?? {}, found);
  }
  return found;
}

export function mentions(expression: Expression, ...sought: Expression['kind'][]): boolean {
  return expressionsIn(expression).some(({ kind }) => sought.includes(kind));
}

/** An expression, and the sources of the loop's variables that it depends on. */
export function withSources(expression: Expression, loop: Loop): Expression[] {
  const found = [expression];
  for (const step of loop.toReversed()) {
    if (step.kind !== 'for') continue;
    const bindsSome = [...freeSlots([...found])].some((slot) => !usesSlot([step.target, ...found], slot));
    if (bindsSome) found.push(step.source);
  }
  return found;
}

export function usesSlot(piece: object, slot: Slot): boolean {
  return freeSlots(piece).has(slot);
}

/** Whether it needs no ruleset around it, and no variable but `given` and those that it binds. */
export function isClosed(expression: Expression, given: readonly Slot[] = []): boolean {
  return (
    !mentions(expression, 'self', 'player', 'piece') && [...freeSlots(expression)].every((slot) => given.includes(slot))
  );
}
