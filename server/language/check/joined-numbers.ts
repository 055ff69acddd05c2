// Heaps are often listed as `1·3·5·7`, `7-5-3` or `3+4+5`, which arithmetic would make one number.

import { fail } from '../source-error.js';
import type { Node } from '../syntax/tree.js';
import type { Unit } from './unit.js';

const JOINED = /^\d+(\s*[·⋅∙]\s*\d+)+$|^\d+(([-−–]\d+){2,}|(\+\d+){2,})$/;

/** For a place that takes several numbers as well as one. */
export function refuseJoinedNumbers(unit: Unit, node: Node): void {
  const written = node.kind === 'infix' ? unit.text(node) : '';
  if (!JOINED.test(written)) return;
  const numbers = written.split(/\D+/);
  const operator = /[·⋅∙]/.test(written) ? ' * ' : written.includes('+') ? ' + ' : ' - ';
  fail({ code: 'joined-numbers', written }, node, numbers.join(', '), numbers.join(operator));
}
