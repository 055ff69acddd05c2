import { grown } from './arrays.js';
import type { Integer } from './integer.js';

const scratch = { seen: new Int32Array(64) };

/**
 * The least whole number from 0 that is not among `items[start..end)`, or among their `sizes` if those are given. The
 * caller pays for the steps.
 */
export function mex(items: ArrayLike<Integer>, start = 0, end: number = items.length, sizes?: Int32Array): number {
  const count = end - start;
  if (count >= scratch.seen.length) scratch.seen = grown(scratch.seen, count + 1);
  const { seen } = scratch;
  for (let n = 0; n <= count; n++) seen[n] = 0;
  for (let at = start; at < end; at++) {
    const n = sizes === undefined ? items[at] : sizes[items[at] as number];
    if (typeof n === 'number' && n >= 0 && n < count) seen[n] = 1;
  }
  let least = 0;
  while (seen[least] === 1) least++;
  return least;
}
