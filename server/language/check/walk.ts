import type { Expression, Key, Loop, Slot } from '../../program/expression.js';
import type { Unit } from './unit.js';

/** A piece of a program and all that it holds, at any depth: expressions, items, loop steps and targets. */
function* partsOf(piece: object): Iterable<{ readonly kind?: string; readonly slot?: Slot }> {
  const pending: object[] = [piece];
  for (let part = pending.pop(); part; part = pending.pop()) {
    yield part;
    for (const [field, inner] of Object.entries(part)) {
      if (field !== 'type' && typeof inner === 'object' && inner !== null) pending.push(inner);
    }
  }
}

/** Every expression in a piece of a program, each before those inside it. */
export function expressionsIn(piece: object): Expression[] {
  return [...partsOf(piece)].filter((part): part is Expression => 'site' in part && 'type' in part);
}

/** The same, and those of the `let`s and `def`s that it uses, as far as they have been checked. */
export function withNamedValues({ file }: Unit, piece: object): Expression[] {
  const found = expressionsIn(piece);
  const seen = new Set<Key>();
  for (const expression of found) {
    if ((expression.kind !== 'global' && expression.kind !== 'call') || seen.has(expression.key)) continue;
    seen.add(expression.key);
    for (const inner of expressionsIn(file.declarations.get(expression.key)?.value ?? {})) found.push(inner);
  }
  return found;
}

export function mentions(sought: 'player' | 'piece', expression: Expression): boolean {
  for (const { kind } of partsOf(expression)) if (kind === sought) return true;
  return false;
}

/** An expression, and the sources of the loop's variables that it depends on. */
export function withSources(expression: Expression, loop: Loop): Expression[] {
  const found = [expression];
  for (const step of loop.toReversed()) {
    if (step.kind !== 'for') continue;
    const isUsed = ({ slot }: { readonly slot?: Slot }): boolean =>
      slot !== undefined && found.some((user) => usesSlot(user, slot));
    if ([...partsOf(step.target)].some(isUsed)) found.push(step.source);
  }
  return found;
}

export function usesSlot(piece: object, slot: Slot): boolean {
  for (const part of partsOf(piece)) if (part.kind === 'local' && part.slot === slot) return true;
  return false;
}

/** Whether it needs no ruleset around it, and no variable but `given` and those that it binds. */
export function isClosed(expression: Expression, given: readonly Slot[] = []): boolean {
  for (const { kind } of partsOf(expression))
    if (kind === 'self' || kind === 'player' || kind === 'piece') return false;
  return !usesOuterVariable(expression, given);
}

/** Whether it uses a variable that it does not bind, `given` aside. */
export function usesOuterVariable(piece: object, given: readonly Slot[] = []): boolean {
  const bound = new Set(given);
  const used: Slot[] = [];
  for (const { kind, slot } of partsOf(piece)) {
    if (slot === undefined) continue;
    if (kind === 'local') used.push(slot);
    else bound.add(slot);
  }
  return used.some((slot) => !bound.has(slot));
}
