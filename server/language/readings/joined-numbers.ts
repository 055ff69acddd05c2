// Heaps are often listed as `1·3·5·7`, `7-5-3` or `3+4+5`, which arithmetic would make one number.

import type { Unit } from '../state/unit.js';
import type { Node } from '../syntax/tree.js';
import { fail } from '../text/source-error.js';

const JOINED = /^\d+(\s*[·⋅∙]\s*\d+)+$|^\d+(([-−–]\d+){2,}|(\+\d+){2,})$/;

/** For a place that takes several numbers as well as one. */
export function refuseJoinedNumbers(unit: Unit, node: Node): void {
  const written = node.kind === 'infix' ? unit.text(node) : '';
  if (!JOINED.test(written)) return;
  const numbers = written.split(/\D+/);
  const operator = /[·⋅∙]/.test(written) ? ' * ' : written.includes('+') ? ' + ' : ' - ';
  fail({ code: 'joined-numbers', written }, node, numbers.join(', '), numbers.join(operator));
}

/** `take 1 or 2`. */
export function refuseChoiceOfAmounts(unit: Unit, node: Node): void {
  const choices = (part: Node): Node[] =>
    part.kind === 'infix' && (part.operator === 'or' || part.operator === 'and')
      ? [part.left, part.right].flatMap(choices)
      : [part];
  const amounts = choices(node).map((amount) => unit.text(amount));
  if (amounts.length > 1) fail({ code: 'missing-comma' }, node, amounts.join(', '));
}
