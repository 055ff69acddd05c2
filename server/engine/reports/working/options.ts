import type { Step } from '../../../protocol/explanation.js';
import type { Side } from '../../../solve/space.js';
import { spend } from '../../../theory/budget.js';
import { simpleParts } from '../../../theory/index.js';
import type { Game } from '../../model/games/game.js';
import { type Move, visitMoves } from '../../model/games/moves.js';
import { valueIfCanonical } from '../../model/games/value-terms.js';
import { MOST_LISTED } from './notebook.js';

const MOST_MOVES = 100_000;
/** A move made as an object costs far more than one in a solver. */
export const STEPS_A_MOVE = 100;

export const TOO_MANY_MOVES: Step = { code: 'too-many-moves', atLeast: MOST_MOVES };

export interface Survey<Worth> {
  /** Every option if they are few; else the first of each worth, as far as there is room. */
  readonly listed: readonly { readonly move: Move; readonly worth: Worth }[];
  readonly omitted: number;
  /** Of all the options, each once. */
  readonly worths: readonly Worth[];
}

/** The moves of a written nimber are all made at once, so a vast one must not be opened. */
export function hasVastNimber({ terms }: Game): boolean {
  return terms.some((term) => {
    const value = valueIfCanonical(term);
    const parts = value === undefined ? undefined : simpleParts(value);
    return parts !== undefined && parts.ups === 0 && parts.star > MOST_MOVES;
  });
}

/** Undefined where there are too many moves to go through. */
export function surveyOptions<Worth>(
  game: Game,
  side: Side,
  worthOf: (option: Game) => Worth,
): Survey<Worth> | undefined {
  const moves: Move[] = [];
  const keep = (move: Move): boolean => {
    spend(STEPS_A_MOVE);
    return moves.push(move) > MOST_MOVES;
  };
  if (hasVastNimber(game) || visitMoves(game, side, true, keep)) return undefined;
  const options = moves.map((move) => ({ move, worth: worthOf(move.to) }));
  const worths = new Set<Worth>();
  const firsts = options.filter(({ worth }) => !worths.has(worth) && worths.add(worth));
  const listed = options.length <= MOST_LISTED ? options : firsts.slice(0, MOST_LISTED);
  return { listed, omitted: options.length - listed.length, worths: [...worths] };
}

/** It is written as its own canonical form, so its value needs no working. */
export function isPlainValue({ terms }: Game): boolean {
  return terms.length === 0 || (terms.length === 1 && valueIfCanonical(terms[0]) !== undefined);
}
