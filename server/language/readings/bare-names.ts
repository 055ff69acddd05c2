// Words that are names of nothing, but plainly stand for a vertex or a direction.

import type { Unit } from '../state/unit.js';
import type { ItemNode, Node } from '../syntax/tree.js';
import { fail } from '../text/source-error.js';

const SCREEN_DIRECTIONS: ReadonlyMap<string, string> = new Map(
  Object.entries({ up: 'north', down: 'south', right: 'east', left: 'west', droite: 'east', gauche: 'west' }),
);

export function refuseScreenDirection(unit: Unit, along: Node | undefined): void {
  if (along?.kind !== 'name' || unit.isKnown(along)) return;
  const meant = SCREEN_DIRECTIONS.get(along.name);
  if (meant) fail({ code: 'unknown-name', name: along.name }, along, meant);
}

/** Inside its graph a vertex needs no quotes, but outside it does. */
export function refuseBareVertex(unit: Unit, items: readonly ItemNode[]): void {
  for (const { value, steps } of items) {
    if (
      value.kind === 'name' &&
      steps.length === 0 &&
      !unit.isKnown(value) &&
      unit.scope.excuseFor(value.name) === undefined
    ) {
      fail({ code: 'unknown-name', name: value.name }, value, `"${value.name}"`);
    }
  }
}
