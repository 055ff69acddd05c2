import type { Parameter } from '../../program/declaration.js';
import type { Expression, Slot } from '../../program/expression.js';
import { emitExpression } from './expressions.js';
import type { Compiled, Maker } from './scope.js';
import { localName, Scope, type Surroundings } from './scope.js';

/** A maker of the function that gives `body` from the values of `parameters`; undefined stands for a default. */
export function compileFunction(
  surroundings: Surroundings,
  parameters: readonly Pick<Parameter, 'slot' | 'default'>[],
  body: Expression | ((scope: Scope) => string),
): Maker<Compiled> {
  const scope = new Scope(surroundings);
  const { code } = scope;
  return scope.define(
    parameters.map(({ slot }) => localName(slot)),
    () => {
      for (const { slot, default: fallback } of parameters) {
        if (!fallback) continue;
        const name = localName(slot);
        code.block(`if (${name} === undefined)`, () => code.line(`${name} = ${emitExpression(scope, fallback)};`));
      }
      code.line(`return ${typeof body === 'function' ? body(scope) : emitExpression(scope, body)};`);
    },
  );
}

/** A maker of the function that gives the list of its operands, with the defaults filled in. */
export function compileDefaults(surroundings: Surroundings, parameters: readonly Parameter[]): Maker<Compiled> {
  return compileFunction(surroundings, parameters, () => `[${parameters.map(({ slot }) => localName(slot))}]`);
}

/** Compiles an expression and runs it once. */
export function evaluate(
  surroundings: Surroundings,
  body: Expression | ((scope: Scope) => string),
  variables: ReadonlyMap<Slot, unknown> = new Map(),
): unknown {
  const parameters = [...variables.keys()].map((slot) => ({ slot }));
  return compileFunction(surroundings, parameters, body)()(...variables.values());
}
