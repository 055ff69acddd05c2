import type { HeapHeaderResult, PositionSummary } from '../../protocol/results.js';
import { admitted } from '../predefined/assertions.js';
import type { Ruleset } from '../rulesets/ruleset.js';
import { provedPeriod } from './periods.js';
import { quietly } from './quietly.js';
import { summaryOf } from './summaries.js';

const FIRST_HEAPS = 16;
const EFFORT_FOR_FIRST_HEAPS = 200_000;
const EFFORT_FOR_PERIOD = 400_000;

export function headerOf(ruleset: Ruleset): HeapHeaderResult {
  const first: (PositionSummary | null)[] = [];
  quietly(EFFORT_FOR_FIRST_HEAPS, () => {
    while (first.length < FIRST_HEAPS) {
      const heap = ruleset.position([first.length]);
      const isAdmitted = quietly(Number.POSITIVE_INFINITY, () => admitted(heap));
      first.push(isAdmitted ? summaryOf(heap) : null);
    }
  });
  const period = first.length === FIRST_HEAPS ? provedPeriod(ruleset, EFFORT_FOR_PERIOD) : undefined;
  return { kind: 'heap-header', ruleset: ruleset.describe(), first, period };
}
