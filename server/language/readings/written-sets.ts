// A sequence is often written between braces, where it loses its order and its repeats.

import type { Expression } from '../../program/expression.js';
import { isUnordered } from '../../program/types.js';
import type { Unit } from '../state/unit.js';
import { type Node, ungrouped } from '../syntax/tree.js';
import { fail, type Offer, type Span } from '../text/source-error.js';

/** `[…] == {0, 1, 0}`. */
export function refuseRepeatsAgainstList(unit: Unit, set: Expression, list: Expression): void {
  const node = unit.originOf(set);
  if (list.type.kind !== 'List' || isUnordered(list.type) || !node || !hasRepeats(unit, node)) return;
  // Against a list that is written out too, nothing is being guessed.
  if (list.kind === 'collection' && list.items.every(({ loop }) => loop.length === 0)) return;
  const span = unit.spanOf(list);
  fail({ code: 'sequence-in-braces' }, node, asList(unit, node), { span, text: `set(${unit.text(span)})` });
}

/** `Chomp({3, 3})` would have one row, and `Mancala({2, 1}, …)` its pits the other way round. */
export function refuseSetForList(unit: Unit, written: Node, orderCounts: boolean): void {
  const node = ungrouped(written);
  if (hasRepeats(unit, node) || (orderCounts && isOutOfOrder(node)))
    fail({ code: 'sequence-in-braces' }, node, asList(unit, node), `list(${unit.text(node)})`);
}

function hasRepeats(unit: Unit, node: Node): boolean {
  return node.kind === 'set' && new Set(node.items.map((item) => unit.text(item))).size < node.items.length;
}

function isOutOfOrder(node: Node): boolean {
  const items = node.kind === 'set' ? node.items : [];
  const numbers = items.map(({ value }) => (value.kind === 'number' ? Number(value.value) : Number.NaN));
  return numbers.some((number, at) => number < numbers[at - 1]);
}

function asList(unit: Unit, span: Span): Offer {
  return { span, text: `[${unit.text(span).slice(1, -1)}]` };
}
