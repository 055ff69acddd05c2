// Terms that play as Nim heaps, for which Bouton's theorems answer at any size.

import type { Term } from '../../solve/space.js';
import { valueTerm } from '../../solve/value-space.js';
import { type Integer, nimber, nimberOf } from '../../theory/index.js';
import type { Game } from '../model/games/game.js';
import { NimLike } from '../model/games/heap-theory.js';
import { type Move, replaceTerm } from '../model/games/moves.js';
import { rulesetOf } from '../model/games/ruleset.js';
import { valueIfCanonical } from '../model/games/value-terms.js';
import { subtract } from '../model/runtime/integers.js';

const NIM = new NimLike(undefined);

export interface NimHeap {
  readonly rules: NimLike;
  readonly heap: Integer;
}

export function nimHeapOf(term: Term): NimHeap | undefined {
  const ruleset = rulesetOf(term.space);
  if (ruleset) {
    const rules = ruleset.heaps?.nimLike();
    return rules && { rules, heap: ruleset.stateOf(term)[0] as Integer };
  }
  const value = valueIfCanonical(term);
  const heap = value === undefined ? undefined : nimberOf(value);
  return heap === undefined ? undefined : { rules: NIM, heap };
}

/** The sizes of the Nim heaps that the terms play as, if they all do. */
export function nimSizes(game: Game): Integer[] | undefined {
  const sizes: Integer[] = [];
  for (const term of game.terms) {
    const found = nimHeapOf(term);
    if (!found) return undefined;
    sizes.push(found.rules.size(found.heap));
  }
  return sizes;
}

/** The move that leaves one summand playing as a Nim heap of this size, if there is one. */
export function moveToSize(game: Game, summand: number, { rules, heap }: NimHeap, size: Integer): Move | undefined {
  const amount = rules.amountLeaving(heap, size);
  if (amount === undefined) return undefined;
  const left = subtract(heap, amount);
  const ruleset = rulesetOf(game.terms[summand].space);
  if (!ruleset) return { summand, to: replaceTerm(game, summand, [valueTerm(nimber(left))]) };
  const to = replaceTerm(game, summand, ruleset.position([left]).terms);
  return { summand, to, label: () => ({ kind: 'take', amount: String(amount) }) };
}
