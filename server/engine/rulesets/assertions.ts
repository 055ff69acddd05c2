import type { Datum } from '../../protocol/data.js';
import { RuleScope } from '../compile/clauses.js';
import { emitExpression, emitLabel } from '../compile/expressions.js';
import { emitLoop } from '../compile/loops.js';
import type { Game } from '../model/games/game.js';
import { rulesetOf } from '../model/games/ruleset.js';
import { fail } from '../model/runtime/failures.js';
import type { Maker, RulesetFamily } from '../rulesets/family.js';
import { WrittenRuleset } from '../rulesets/written-ruleset.js';

/** Gives the label of the first `assert` clause that a state fails. */
type Objection = (state: readonly unknown[]) => readonly (string | Datum)[] | undefined;

/** Gives back a position, or a sum of heaps, if the `assert` clauses of its rules hold. */
export function admitted(game: Game): Game {
  for (const term of game.terms) {
    const ruleset = rulesetOf(term.space);
    if (!(ruleset instanceof WrittenRuleset) || ruleset.family.declaration.assertions.length === 0) continue;
    const state = ruleset.stateOf(term);
    const reason = ruleset.compiled('assertions', () => compileAssertions(ruleset.family))(state);
    if (reason) fail({ code: 'refused-position', game: ruleset.describeState(state), reason });
  }
  return game;
}

function compileAssertions(family: RulesetFamily): Maker<Objection> {
  const scope = new RuleScope(family.surroundings(), family.declaration);
  const { code } = scope;
  return scope.defineOnState([], () => {
    for (const assertion of family.declaration.assertions) {
      const { loop, condition, label = [] } = assertion;
      scope.emitLetsFor(assertion);
      emitLoop(scope, loop, () =>
        code.block(`if (!${emitExpression(scope, condition)})`, () => code.line(`return ${emitLabel(scope, label)};`)),
      );
    }
  });
}
