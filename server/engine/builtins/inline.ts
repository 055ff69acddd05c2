// Calls that rules make millions of times are written out. A comprehension is folded as it goes, and never built.

import { emitIntegerOperation } from '../compile/arithmetic.js';
import { emitExpression } from '../compile/expressions.js';
import { emitItems } from '../compile/loops.js';
import type { Call, Scope } from '../compile/scope.js';
import { add } from '../model/runtime/numbers.js';

export function emitLength(scope: Scope, call: Call): string | undefined {
  const [items] = call.operands;
  const counted = emitFold(scope, call, '0', (count) => scope.code.line(`${count}++;`));
  return (
    counted ?? (items.type.kind === 'List' ? scope.code.constant(`${emitExpression(scope, items)}.length`) : undefined)
  );
}

export function emitExtreme(scope: Scope, { name, operands }: Call): string | undefined {
  if (operands.length === 1 || operands[0].type.kind !== 'Int') return undefined;
  return operands
    .map((operand) => emitExpression(scope, operand))
    .reduce((a, b) => scope.code.constant(`${a} ${name === 'min' ? '<' : '>'} ${b} ? ${a} : ${b}`));
}

export function emitAny(scope: Scope, call: Call): string | undefined {
  return emitFold(scope, call, 'false', (found, value, exit) =>
    scope.code.line(`if (${value}) { ${found} = true; ${exit} }`),
  );
}

export function emitAll(scope: Scope, call: Call): string | undefined {
  return emitFold(scope, call, 'true', (held, value, exit) =>
    scope.code.line(`if (!${value}) { ${held} = false; ${exit} }`),
  );
}

export function emitSum(scope: Scope, call: Call): string | undefined {
  const { code } = scope;
  if (call.type.kind === 'Game') return undefined;
  return emitFold(scope, call, '0', (total, value) => {
    scope.blame(call);
    const sum = call.type.kind === 'Int' ? emitIntegerOperation(code, '+', total, value) : code.call(add, total, value);
    code.line(`${total} = ${sum};`);
  });
}

/** Undefined unless the operand is a comprehension. */
function emitFold(
  scope: Scope,
  { operands: [source] }: Call,
  initial: string,
  step: (result: string, value: string, exit: string) => void,
): string | undefined {
  if (source.kind !== 'collection' || source.type.kind !== 'List') return undefined;
  if (source.items.every((item) => item.loop.length === 0)) return undefined;
  const { code } = scope;
  const [result, label] = [code.variable(initial), code.freshName('fold')];
  code.block(`${label}:`, () => emitItems(scope, source.items, (value) => step(result, value, `break ${label};`)));
  return result;
}
