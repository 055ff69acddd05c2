// Stops settle most comparisons of hot games, and none of infinitesimals. So each value also records how it compares
// with its stops plus each of 32 small infinitesimals, the probes, one bit a probe. Every option of a probe is an
// earlier probe, so a game's bits follow from those of its options with no search.

import { ABOVE, BELOW, records, type Value } from './store.js';
import { type UpStar, upStarAtMost, upStarLeftOptions, upStarRightOptions } from './up-star.js';

/** The bit of the probe 0. */
export const ZERO_PROBE = 1;

const PROBES: readonly UpStar[] = [0, 1, -1, 2, -2, 3, -3, 4, -4].flatMap((ups) =>
  (Math.abs(ups) < 4 ? [0, 1, 2, 3] : [0, 1]).map((star) => ({ ups, star })),
);

function probesWhere(holds: (probe: UpStar) => boolean): number {
  return PROBES.reduce((bits, probe, index) => (holds(probe) ? bits | (1 << index) : bits), 0);
}

function probesAmong(values: readonly UpStar[]): number {
  return probesWhere((probe) => values.some(({ ups, star }) => ups === probe.ups && star === probe.star));
}

export function probesAbove(value: UpStar): number {
  return probesWhere((probe) => upStarAtMost(value, probe));
}

export function probesBelow(value: UpStar): number {
  return probesWhere((probe) => upStarAtMost(probe, value));
}

const LEFT_OPTIONS = Int32Array.from(PROBES, (probe) => probesAmong(upStarLeftOptions(probe)));
const RIGHT_OPTIONS = Int32Array.from(PROBES, (probe) => probesAmong(upStarRightOptions(probe)));

/**
 * Records the probes of a game that is no number. `belowLeft` has those below any Left option that attains the Left
 * stop, and `aboveRight` those above any Right option that attains the Right stop.
 */
export function setProbes(v: Value, hot: boolean, belowLeft: number, aboveRight: number): void {
  let above = ~belowLeft;
  let below = ~aboveRight;
  // G <= p also needs that no Right option of p is at most G, which a hot game's other stop ensures.
  for (let index = 1; !hot && index < 32; index++) {
    if ((below & RIGHT_OPTIONS[index]) !== 0) above &= ~(1 << index);
    if ((above & LEFT_OPTIONS[index]) !== 0) below &= ~(1 << index);
  }
  records[(v << 3) + ABOVE] = above;
  records[(v << 3) + BELOW] = below;
}
