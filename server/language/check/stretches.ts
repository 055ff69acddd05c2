// A program that is nested too deeply cannot be sent to a worker, so each stretch of a long chain gets a variable.

import type { Expression, Slot } from '../../program/expression.js';
import { BOOL, INT } from '../../program/types.js';
import type { Unit } from '../state/unit.js';
import type { Span } from '../text/source-error.js';

export const LONGEST_STRETCH = 100;

/** Up to this many `else if`s stay as they are, so that a `where` can be bound in any of their branches. */
const LONGEST_PLAIN_CHOICE = 500;

export interface Stretch {
  readonly slot: Slot;
  readonly value: Expression;
}

/** One `if … then …` of a chain. */
export interface Case {
  readonly span: Span;
  readonly condition: Expression;
  readonly value: Expression;
}

/** Adds a value to the stretches, and gives its variable. */
export function setAside(unit: Unit, span: Span, value: Expression, stretches: Stretch[]): Expression {
  const slot = unit.newSlot();
  stretches.push({ slot, value });
  return unit.make(span, value.type, { kind: 'local', slot });
}

export function withStretches(unit: Unit, span: Span, stretches: readonly Stretch[], last: Expression): Expression {
  return stretches.reduceRight((body, stretch) => unit.make(span, body.type, { kind: 'bind', ...stretch, body }), last);
}

/** How much deeper than its first case the `else` of a chain lies. */
export function depthOfChoice(cases: number): number {
  return cases <= LONGEST_PLAIN_CHOICE ? cases : LONGEST_STRETCH + Math.ceil((2 * cases) / LONGEST_STRETCH);
}

/** The value of the first case that holds. All the values have the type of `otherwise`. */
export function choice(unit: Unit, cases: readonly Case[], otherwise: Expression): Expression {
  if (cases.length <= LONGEST_PLAIN_CHOICE) return nested(unit, cases, otherwise);
  const runs = Array.from({ length: Math.ceil(cases.length / LONGEST_STRETCH) }, (_, run) =>
    cases.slice(run * LONGEST_STRETCH, (run + 1) * LONGEST_STRETCH),
  );
  return runs.reduceRight((rest, run) => choiceByNumber(unit, run, rest), otherwise);
}

function nested(unit: Unit, cases: readonly Case[], otherwise: Expression): Expression {
  return cases.reduceRight(
    (ifFalse, { span, condition, value }) =>
      unit.make(span, ifFalse.type, { kind: 'if', condition, ifTrue: value, ifFalse }),
    otherwise,
  );
}

/** Finds the number of the first case that holds, so that `rest` need not lie under them all. */
function choiceByNumber(unit: Unit, run: readonly Case[], rest: Expression): Expression {
  const [{ span }] = run;
  const integer = (number: number): Expression => unit.make(span, INT, { kind: 'integer', digits: `${number}` });
  const numbered = run.map((one, index) => ({ ...one, value: integer(index) }));
  const stretches: Stretch[] = [];
  const found = setAside(unit, span, nested(unit, numbered, integer(run.length)), stretches);
  const is = (number: number): Expression =>
    unit.make(span, BOOL, { kind: 'compare', operators: ['=='], operands: [found, integer(number)] });
  const others = run.slice(0, -1).map((one, index) => ({ ...one, condition: is(index) }));
  const none = { span, condition: is(run.length), value: rest };
  return withStretches(unit, span, stretches, nested(unit, [none, ...others], run[run.length - 1].value));
}
