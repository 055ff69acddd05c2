import type { Declared } from './declared.js';
import { fault } from './source-error.js';

/** The broken declaration or failed import that keeps a user of these declarations from running, if there is one. */
export function blockerOf(uses: Iterable<Declared>): string | undefined {
  settle(uses);
  for (const used of uses) if (used.standing?.blockedBy !== undefined) return used.standing.blockedBy;
  return undefined;
}

/** Completes declarations and all that they use, and gives each its standing. */
export function settle(roots: Iterable<Declared>): void {
  const usesOf = (declared: Declared): Declared[] => {
    declared.complete();
    return [...declared.unit.uses].filter(({ standing }) => !standing);
  };
  for (const component of components(
    [...roots].filter(({ standing }) => !standing),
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
    ...[...unit.uses].map(({ standing }) => standing?.blockedBy),
  ]);
  const blockedBy = causes.find((cause) => cause !== undefined);
  for (const member of members) member.standing = { blockedBy: member.unit.problem ? member.name : blockedBy };
}

/** A value may not need itself. Through a ruleset it may name itself, since making a position plays no move. */
function refuseCyclicValues(members: readonly Declared[]): void {
  const eager = new Set(members.filter(({ kind }) => kind !== 'game'));
  for (const cycle of components([...eager], ({ unit }) => [...unit.uses].filter((used) => eager.has(used)))) {
    const value = cycle.length > 1 ? cycle.find(({ kind }) => kind !== 'def') : undefined;
    value?.unit.report(fault({ code: 'cyclic-definition', name: value.name }, value.nameToken));
  }
}

/** The strongly connected components, each after those that it leads to: Tarjan's method, with an explicit stack. */
function* components<Vertex>(roots: readonly Vertex[], successorsOf: (vertex: Vertex) => Vertex[]): Iterable<Vertex[]> {
  const order = new Map<Vertex, number>();
  const open: Vertex[] = [];
  const path: { vertex: Vertex; successors: Vertex[]; lowest: number }[] = [];
  const enter = (vertex: Vertex): void => {
    path.push({ vertex, successors: successorsOf(vertex), lowest: open.length });
    order.set(vertex, open.push(vertex) - 1);
  };
  for (const root of roots) {
    if (!order.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.successors.pop();
      if (next !== undefined) {
        const seen = order.get(next);
        if (seen === undefined) enter(next);
        else top.lowest = Math.min(top.lowest, seen);
        continue;
      }
      path.pop();
      if (top.lowest === order.get(top.vertex)) {
        const component = open.splice(top.lowest);
        for (const member of component) order.set(member, Number.POSITIVE_INFINITY);
        yield component;
      } else {
        path[path.length - 1].lowest = Math.min(path[path.length - 1].lowest, top.lowest);
      }
    }
  }
}
