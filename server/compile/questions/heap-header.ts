import type { HeapHeaderResult, PositionSummary } from '../../protocol/results.js';
import type { Period } from '../../solve/heaps/index.js';
import { CycleFound } from '../../solve/space.js';
import { withEffort } from '../../theory/budget.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { asRunError, Undecided } from '../runtime/failures.js';
import { summaryOf } from './summaries.js';

const FIRST_HEAPS = 16;
const EFFORT_FOR_FIRST_HEAPS = 200_000;
const EFFORT_FOR_PERIOD = 400_000;

/** Nobody asked about these heaps, and some may be outside the game as its author means it, so a fault only ends the list. */
function quietly<Result>(effort: number, work: () => Result): Result | undefined {
  try {
    return withEffort(effort, work);
  } catch (thrown) {
    if (asRunError(thrown) || thrown instanceof Undecided || thrown instanceof CycleFound) return undefined;
    throw thrown;
  }
}

export function headerOf(ruleset: Ruleset): HeapHeaderResult {
  const first: PositionSummary[] = [];
  quietly(EFFORT_FOR_FIRST_HEAPS, () => {
    while (first.length < FIRST_HEAPS) first.push(summaryOf(ruleset.position([first.length])));
  });
  const { heaps, convention } = ruleset;
  const prove = (): Period | undefined => {
    if (first.length < FIRST_HEAPS || !heaps?.mayProvePeriod()) return undefined;
    return convention === 'normal' ? heaps.period() : heaps.outcomePeriod();
  };
  return { kind: 'heap-header', ruleset: ruleset.describe(), first, period: quietly(EFFORT_FOR_PERIOD, prove) };
}
