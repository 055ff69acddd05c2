import { spend } from '../../theory/budget.js';
import { PositionMemo } from '../position-memo.js';
import { linkedGroups, transpose } from './graph.js';

/** Lists of candidates, each of which must be met by a chosen one. No list is empty or names a candidate twice. */
export type Lists = readonly (readonly number[])[];

/** Lists whose candidates are renamed 0, 1, 2…, so that a small part of a large problem is cheap. */
export class Needs {
  readonly lists: Lists;
  /** The lists that each candidate meets. */
  readonly met: Lists;
  /** What each candidate was called before. */
  readonly names: readonly number[];

  constructor(lists: Lists) {
    const names: number[] = [];
    // One more than the new name, or 0.
    const renamed = new PositionMemo();
    this.lists = lists.map((list) =>
      list.map((name) => {
        if (renamed.get(name) === 0) renamed.set(name, names.push(name));
        return renamed.get(name) - 1;
      }),
    );
    this.names = names;
    this.met = transpose(this.lists, names.length);
  }

  /** A choice with no candidate to spare, found by dropping the least useful ones first. */
  quickChoice(): number[] {
    const { lists, met } = this;
    const lengths = lists.map((list) => list.length);
    const kept: number[] = [];
    for (const candidate of [...met.keys()].sort((a, b) => met[a].length - met[b].length)) {
      if (met[candidate].some((index) => lengths[index] === 1)) kept.push(candidate);
      else for (const index of met[candidate]) lengths[index]--;
    }
    return kept;
  }

  /** No choice smaller than this meets every list. */
  lowerBound(): number {
    return Math.max(this.sharesBound(), this.packingBound());
  }

  /** The candidate that meets the most lists, among those of the shortest lists. */
  pivot(): number {
    const shortest = this.lists.reduce((least, list) => Math.min(least, list.length), Number.POSITIVE_INFINITY);
    let best = -1;
    for (const list of this.lists) {
      if (list.length > shortest) continue;
      for (const candidate of list)
        if (best < 0 || this.met[candidate].length > this.met[best].length) best = candidate;
    }
    return best;
  }

  /**
   * Makes the choices that are forced or can do no harm, and gives the rest as independent problems. A candidate alone
   * in a list is chosen. One that meets only a list or two is dropped if another meets those as well. That solves any tree.
   */
  simplify(): { chosen: number[]; parts: Lists[] } {
    const { lists, met } = this;
    const gone = new Uint8Array(met.length);
    const lengths = lists.map((list) => list.length);
    const uses = met.map((indices) => indices.length);
    const chosen: number[] = [];
    const pending = [...met.keys()];

    for (let candidate = pending.pop(); candidate !== undefined; candidate = pending.pop()) {
      if (gone[candidate] === 1) continue;
      spend(4 + met[candidate].length);
      if (met[candidate].some((index) => lengths[index] === 1)) {
        chosen.push(candidate);
        gone[candidate] = 1;
        for (const index of met[candidate]) {
          if (lengths[index] === 0) continue;
          lengths[index] = 0;
          for (const other of lists[index]) if (--uses[other] <= 2) pending.push(other);
        }
      } else if (uses[candidate] <= 2) {
        const open = met[candidate].filter((index) => lengths[index] > 0);
        const replaces = (other: number): boolean =>
          other !== candidate && gone[other] === 0 && (open.length === 1 || lists[open[1]].includes(other));
        if (open.length > 0 && !lists[open[0]].some(replaces)) continue;
        gone[candidate] = 1;
        for (const index of open) if (--lengths[index] === 1) for (const other of lists[index]) pending.push(other);
      }
    }

    const rest = lists.filter((_, index) => lengths[index] > 0).map((list) => list.filter((one) => gone[one] === 0));
    return { chosen, parts: linkedGroups(rest, met.length).map((group) => group.map((index) => rest[index])) };
  }

  /** A lower bound that is quick to find: a candidate that meets n lists pays 1/n of itself for each. */
  sharesBound(): number {
    let total = 0;
    for (const list of this.lists) total += 1 / list.reduce((most, one) => Math.max(most, this.met[one].length), 0);
    // The margin is far above any rounding error, and can only lower the bound.
    return Math.ceil(total - 1e-4);
  }

  /** Finds disjoint groups: k candidates of which every two make a list need k - 1 choices, and any list needs one. */
  private packingBound(): number {
    const { lists, met } = this;
    const used = new Uint8Array(met.length);
    const partners = met.map((indices, one) =>
      indices.filter((index) => lists[index].length === 2).map((index) => lists[index][0] + lists[index][1] - one),
    );
    const pairedWith = new Int32Array(met.length).fill(-1);
    let total = 0;
    for (const first of [...met.keys()].sort((a, b) => partners[a].length - partners[b].length)) {
      if (used[first] === 1) continue;
      for (let common = partners[first].filter((other) => used[other] === 0); common.length > 0; total++) {
        const next = common[0];
        used[first] = used[next] = 1;
        for (const other of partners[next]) pairedWith[other] = next;
        common = common.filter((other) => pairedWith[other] === next);
      }
    }
    for (const list of lists) {
      if (list.some((one) => used[one] === 1)) continue;
      for (const one of list) used[one] = 1;
      total++;
    }
    return total;
  }
}
