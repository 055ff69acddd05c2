// A ruleset that is named without all its settings may mean the one in hand, or the one with the defaults.

import type { Parameter } from '../../program/declaration.js';
import type { Unit } from '../state/unit.js';
import { isClosed } from '../state/uses.js';
import { type NameNode, type Node, type NodeOf, predefinedResultOf } from '../syntax/tree.js';
import { fail } from '../text/source-error.js';
/** In its own rules, a ruleset's name with a setting left out may mean the one in hand or the default. */
export function refuseResetSettings(
  unit: Unit,
  node: NameNode | NodeOf<'index'>,
  name: string,
  reset: readonly Parameter[],
): never {
  const given = node.kind === 'index' ? node.items.map((item) => unit.text(item)) : [];
  const defaults = reset.flatMap(({ name: setting, default: value }) =>
    value && isClosed(value) ? `${setting} = ${unit.text(unit.spanOf(value))}` : [],
  );
  const kept = given.length > 0 ? `self[${given.join(', ')}]` : 'self';
  return fail({ code: 'own-name-resets-settings', name }, node, kept, `${name}[${[...given, ...defaults].join(', ')}]`);
}

/** In `for W(a, b) in kernel(W[2](4, 4))`, the bare `W` is another ruleset, or none. */
export function refuseDroppedSettings(unit: Unit, ruleset: Node, source: Node): void {
  if (ruleset.kind !== 'name') return;
  let node = source;
  while (node.kind === 'call' && node.target.kind === 'name' && node.items.length > 0 && predefinedResultOf(node))
    node = node.items[0].value;
  const variant = node.kind === 'call' ? node.target : undefined;
  if (variant?.kind !== 'index' || variant.target.kind !== 'name' || variant.target.name !== ruleset.name) return;
  fail({ code: 'needs-settings', heading: `${unit.text(variant)}(…)` }, ruleset, unit.text(variant));
}
