// The moves of a heap game as the heap solver wants them: whole runs and ranges of splits, not one move at a time.

import type { MoveClause, RulesetDeclaration } from '../../program/declaration.js';
import type { HeapRule } from '../../solve/heaps/index.js';
import { moveClauses, ownSummands, withoutLabel } from '../analysis/clauses.js';
import { type MonotoneTest, type Sweep, splitGuards, sweepOf } from '../analysis/sweeps.js';
import { compare } from '../model/runtime/numbers.js';
import { narrowed } from '../model/runtime/stretches.js';
import { emitIntegerOperation } from './arithmetic.js';
import { RuleScope } from './clauses.js';
import { emitExpression } from './expressions.js';
import { emitBounds, emitLoop, rangeBehind } from './loops.js';
import { emitAmountBounds, emitAmounts } from './moves.js';
import type { Maker } from './scope.js';
import { localName, type Surroundings } from './scope.js';
import { octalHeapRule } from './taking.js';

/** Only for a ruleset that `staysAmongHeaps`. */
export function compileHeapRule(surroundings: Surroundings, declaration: RulesetDeclaration): Maker<HeapRule> {
  const scope = new RuleScope(surroundings, declaration);
  const heap = localName(declaration.state[0].slot);
  const body = (): void => {
    scope.emitEndings();
    for (const clause of moveClauses(declaration, surroundings.side)) {
      scope.emitLetsFor(withoutLabel(clause));
      scope.code.block('', () => emitClause(scope, clause, heap));
    }
  };
  return scope.define([heap, 'out'], body, `[${heap}]`);
}

function emitClause(scope: RuleScope, clause: MoveClause, heap: string): void {
  const sweep = sweepOf(clause, scope.declaration);
  if (sweep) {
    // Watchers must see every value that a guard takes, so for them no range is narrowed.
    const { tests, others } = scope.surroundings.watchers ? { tests: [], others: sweep.guards } : splitGuards(sweep);
    if (sweep.heaps.length === 2 || others.length === 0) {
      emitLoop(scope, sweep.outer, () => emitSweep(scope, { ...sweep, guards: others }, tests));
      return;
    }
  }
  emitLoop(scope, clause.loop, () => emitAction(scope, clause, heap));
}

function emitAction(scope: RuleScope, clause: MoveClause, heap: string): void {
  const { code } = scope;
  const { action } = clause;
  if (action.kind === 'octal') {
    code.line(`${scope.attempt(clause, octalHeapRule, emitExpression(scope, action.code))}(${heap}, out);`);
  } else if (action.kind === 'go') {
    const heaps = (ownSummands(action.target, scope.declaration) ?? []).map(([part]) => emitExpression(scope, part));
    if (heaps.length === 1 || heaps.length === 2) code.line(`out.${heaps.length === 1 ? 'single' : 'pair'}(${heaps});`);
    else code.line(`out.sum([${heaps}]);`);
  } else if (action.kind === 'take') {
    for (const amounts of action.amounts) {
      const range = rangeBehind(amounts);
      if (!range) {
        emitAmounts(scope, clause, amounts, (amount) => code.line(`out.single(${heap} - ${amount});`));
        continue;
      }
      const [least, most] = emitAmountBounds(scope, clause, range);
      code.line(`if (${least} <= ${most}) out.run(${heap} - ${most}, ${heap} - ${least});`);
    }
  }
}

function emitSweep(scope: RuleScope, sweep: Sweep, tests: readonly MonotoneTest[]): void {
  const { code } = scope;
  const [from, to] = emitBounds(scope, sweep.range);
  code.block(`if (${from} <= ${to})`, () => {
    if (tests.length === 0) {
      emitStretch(scope, sweep, from, to);
      return;
    }
    let stretches = `[[${from}, ${to}]]`;
    for (const { left, operator, right, rises } of tests) {
      const compareAt = code.freshName();
      code.block(`const ${compareAt} = (${localName(sweep.slot)}) =>`, () => {
        code.line(`return ${code.callText(compare, emitExpression(scope, left), emitExpression(scope, right))};`);
      });
      stretches = code.call(narrowed, stretches, compareAt, `${rises}`, code.link(operator));
    }
    const [first, last] = [code.freshName(), code.freshName()];
    code.block(`for (const [${first}, ${last}] of ${stretches})`, () => emitStretch(scope, sweep, first, last));
  });
}

/** The heaps move step for step with the variable, so their sizes at the start of its range give all the others. */
function emitStretch(scope: RuleScope, { slot, guards, heaps, slope }: Sweep, from: string, to: string): void {
  const { code } = scope;
  const operate = (operator: '+' | '-', a: string, b: string): string => emitIntegerOperation(code, operator, a, b);
  code.line(`const ${localName(slot)} = ${from};`);
  const [first, second] = heaps.map((heap) => code.constant(emitExpression(scope, heap)));
  const last = operate(slope > 0 ? '+' : '-', first, operate('-', to, from));
  if (second === undefined) {
    code.line(`out.run(${slope > 0 ? [first, last] : [last, first]});`);
    return;
  }
  const allowed = guards.length > 0 ? code.freshName() : 'undefined';
  if (guards.length > 0) {
    code.block(`const ${allowed} = (part) =>`, () => {
      code.line(`const ${localName(slot)} = ${operate('+', from, operate('-', 'part', first))};`);
      emitLoop(scope, guards, () => code.line('return true;'));
      code.line('return false;');
    });
  }
  // The heap solver counts in machine numbers. A size that they round is no smaller heap, so search takes over there.
  const sizes = [operate('+', first, second), first, last].map((size) => `Number(${size})`);
  code.line(`out.splits(${sizes}, ${allowed});`);
}
