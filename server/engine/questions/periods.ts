import type { Period } from '../../solve/heaps/index.js';
import { CycleFound } from '../../solve/space.js';
import { Game } from '../model/games/game.js';
import type { HeapRuleset, Ruleset } from '../model/games/ruleset.js';
import { tryUnasked } from './unasked.js';
import { noValue } from './values.js';

export function periodOfValues(ruleset: HeapRuleset): Period {
  const { convention } = ruleset;
  if (!convention.hasValues) noValue(ruleset.position([1]), convention.name);
  try {
    return ruleset.heaps.period();
  } catch (thrown) {
    throw thrown instanceof CycleFound ? noValue(new Game([thrown.through]), 'cycles') : thrown;
  }
}

/** Of the values, or of who wins where there are none. */
export function provedPeriod({ heaps, convention }: Ruleset, effort: number): Period | undefined {
  return tryUnasked(effort, () => {
    if (!heaps?.regularity()) return undefined;
    return convention.hasValues ? heaps.period() : heaps.outcomePeriod();
  });
}
