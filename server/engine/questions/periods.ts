import type { Period } from '../../solve/heaps/index.js';
import { CycleFound } from '../../solve/space.js';
import { describeForm } from '../model/games/describe.js';
import { Game } from '../model/games/game.js';
import type { HeapRuleset, Ruleset } from '../model/games/ruleset.js';
import { fail } from '../model/runtime/failures.js';
import { tryUnasked } from './unasked.js';
import { noValueForCycles } from './values.js';

export function periodOfValues(ruleset: HeapRuleset): Period {
  const { convention } = ruleset;
  if (!convention.hasValues)
    fail({ code: 'no-value', why: convention.name, game: describeForm(ruleset.position([1])) });
  try {
    return ruleset.heaps.period();
  } catch (thrown) {
    throw thrown instanceof CycleFound ? noValueForCycles(new Game([thrown.through])) : thrown;
  }
}

/** Of the values, or of who wins where there are none. */
export function provedPeriod({ heaps, convention }: Ruleset, effort: number): Period | undefined {
  return tryUnasked(effort, () => {
    if (!heaps?.regularity()) return undefined;
    return convention.hasValues ? heaps.period() : heaps.outcomePeriod();
  });
}
