import { components } from '../program/components.js';
import type { Declared } from './state/declared.js';
import { fault } from './text/source-error.js';

/** The broken declaration or failed import that keeps a user of these declarations from running, if there is one. */
export function blockerOf(uses: Iterable<Declared>): string | undefined {
  settle(uses);
  for (const used of uses) if (used.blocker !== undefined) return used.blocker;
  return undefined;
}

/** Completes declarations and all that they use, and finds what blocks each. */
export function settle(roots: Iterable<Declared>): void {
  const usesOf = (declared: Declared): Declared[] => {
    declared.complete();
    return [...declared.unit.uses].filter(({ isSettled }) => !isSettled);
  };
  for (const component of components(
    [...roots].filter(({ isSettled }) => !isSettled),
    usesOf,
  ))
    settleComponent(component);
}

/** Checks headers after those that they seem to name, so that a long chain of `let`s needs no deep stack. */
export function checkInOrder(declarations: readonly Declared[]): void {
  const named = ({ block, scope, file }: Declared): Declared[] =>
    block.head.tokens.flatMap(({ type, value }) => {
      const declared = type === 'NAME' ? scope.findDeclaredHere(value) : undefined;
      return declared?.file === file ? [declared] : [];
    });
  for (const component of components(declarations, named))
    for (const declared of component.reverse()) declared.ownHeader();
}

function settleComponent(members: readonly Declared[]): void {
  const isCycle = members.length > 1 || members[0].unit.uses.has(members[0]);
  if (isCycle) {
    for (const member of members) {
      if (member.declaration?.kind === 'def') member.declaration = { ...member.declaration, recursive: true };
    }
    if (members.every(({ declaration }) => declaration)) refuseCyclicValues(members);
  }
  const causes = members.flatMap(({ name, unit }) => [
    unit.problem ? name : undefined,
    unit.blockedBy,
    ...[...unit.uses].map(({ blocker }) => blocker),
  ]);
  const blockedBy = causes.find((cause) => cause !== undefined);
  for (const member of members) {
    member.isSettled = true;
    member.blocker = member.unit.problem ? member.name : blockedBy;
  }
}

/** A value may not need itself. Through a ruleset it may name itself, since making a position plays no move. */
function refuseCyclicValues(members: readonly Declared[]): void {
  const eager = new Set(members.filter(({ kind }) => kind !== 'game'));
  for (const cycle of components([...eager], ({ unit }) => [...unit.uses].filter((used) => eager.has(used)))) {
    const value = cycle.length > 1 ? cycle.find(({ kind }) => kind !== 'def') : undefined;
    value?.unit.report(fault({ code: 'cyclic-definition', name: value.name }, value.nameToken));
  }
}
