import { spend } from '../../theory/budget.js';
import type { Needs } from './needs.js';

const MOST_CHOICES = 4;
const MOST_STEPS = 1 << 22;

/** Whether trying every choice of `limit` candidates is cheaper than reasoning about them. */
export function areFew({ lists }: Needs, limit: number): boolean {
  const longest = lists.reduce((most, list) => Math.max(most, list.length), 0);
  return limit <= MOST_CHOICES && longest ** limit * Math.ceil(lists.length / 32) <= MOST_STEPS;
}

/** A choice of at most `limit` candidates, if there is one. Sets of lists are bitsets. */
export function tryEveryChoice({ lists, met }: Needs, limit: number): number[] | undefined {
  const width = Math.ceil(lists.length / 32);
  const masks = new Int32Array(met.length * width);
  /** The lists that are unmet when 0, 1, 2… choices remain. */
  const unmet = new Int32Array((limit + 1) * width);
  met.forEach((indices, candidate) => {
    for (const index of indices) masks[candidate * width + (index >> 5)] |= 1 << index;
  });
  for (let index = 0; index < lists.length; index++) unmet[limit * width + (index >> 5)] |= 1 << index;

  function complete(remaining: number): number[] | undefined {
    const at = remaining * width;
    let word = 0;
    while (word < width && unmet[at + word] === 0) word++;
    if (word === width) return [];
    if (remaining === 0) return undefined;
    const list = lists[32 * word + 31 - Math.clz32(unmet[at + word])];
    spend(list.length);
    for (const candidate of list) {
      for (let i = 0; i < width; i++) unmet[at - width + i] = unmet[at + i] & ~masks[candidate * width + i];
      const others = complete(remaining - 1);
      if (others !== undefined) return [candidate, ...others];
    }
    return undefined;
  }

  return complete(limit);
}
