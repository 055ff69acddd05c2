// What the rules alone show of how a board can change.

import type { CodedRules } from './coded-rules.js';
import { type Chain, hasRepeats, KEEP, type Stage, type Test } from './stage.js';

const MOST_CODES = 9;

/** A bound on how many more cells hold a code of `counted`, a bit mask, after this stage than before it. */
function mostGain({ tests, before, after }: Stage, counted: number): number {
  const isCounted = (code: number): boolean => ((counted >> code) & 1) === 1;
  const lost = (test: number): number => (tests[test]?.every(isCounted) ? 1 : 0);
  const gained = (write: number): number => (write === KEEP || isCounted(write) ? 1 : 0);
  const total = (cells: readonly number[], worth: (cell: number, index: number) => number): number =>
    cells.reduce((sum, cell, index) => sum + worth(cell, index), 0);
  const [reads, writes] = [before, after].map((side) => side.filter((stretch) => stretch.repeats));
  if (reads.length === 0)
    return total(after[0].cells, (write, test) => (write === KEEP ? 0 : gained(write) - lost(test)));
  const [readOnce, writtenOnce] = [before, after].map((side) => side.flatMap((one) => (one.repeats ? [] : one.cells)));
  let gain = total(writtenOnce, gained) - total(readOnce, lost);
  reads.forEach(({ cells, atLeast }, repeat) => {
    const each = total(writes[repeat].cells, gained) - total(cells, lost);
    gain += each > 0 ? Number.POSITIVE_INFINITY : each * atLeast;
  });
  return gain;
}

function gainOf(chain: Chain, counted: number): number {
  return chain.reduce((sum, stage) => sum + mostGain(stage, counted), 0);
}

/**
 * True only if all play ends. Where no move adds to the cells that hold some set of codes, the moves that take from
 * them can be played only so often, and the question passes to the other moves.
 */
export function alwaysEnds({ sides, codes }: CodedRules): boolean {
  let chains: Chain[] = sides.flat();
  for (let counted = 1; counted < 1 << Math.min(codes, MOST_CODES) && chains.length > 0; counted++) {
    const gains = chains.map((chain) => gainOf(chain, counted));
    if (gains.some((gain) => gain > 0) || gains.every((gain) => gain === 0)) continue;
    chains = chains.filter((_, index) => gains[index] === 0);
    counted = 0;
  }
  return chains.length === 0;
}

/** Whether a move may leave fewer cells that hold `code`. */
export function mayDwindle({ sides }: CodedRules, code: number): boolean {
  return sides.flat().some((chain) => gainOf(chain, ~(1 << code)) > 0);
}

/**
 * The codes, as a bit mask, that are scenery: no move writes over them, and every move that reads them is one fixed
 * pattern that writes over something else. Regions may share such a cell, since no move belongs to it.
 */
export function sceneryOf({ sides, codes }: CodedRules): number {
  let scenery = 2 ** codes - 2;
  for (const chain of sides.flat()) {
    for (const { tests, before, after } of chain) {
      const isFixed = chain.length === 1 && !hasRepeats({ before });
      const isWritten = (test: Test, cell: number): boolean =>
        after[0].cells[cell] !== KEEP && String(test) !== String(after[0].cells[cell]);
      const touched = isFixed && tests.some(isWritten) ? tests.filter(isWritten) : tests;
      for (const code of touched.flatMap((test) => test ?? [])) scenery &= ~(1 << code);
    }
  }
  return scenery;
}
