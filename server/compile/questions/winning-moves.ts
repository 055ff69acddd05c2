import { opponent, type Side } from '../../solve/space.js';
import { type Integer, nimberOf, nimSum } from '../../theory/index.js';
import { Game } from '../games/game.js';
import { type Move, visitSummandMoves } from '../games/moves.js';
import { moveToSize, nimHeapOf, nimSizes } from './nim-heaps.js';
import { valueUnlessCyclic } from './values.js';
import { winnerOf } from './winners.js';

/** A Nim heap with more moves than this has its winning ones worked out, not sought. */
const MOST_MOVES_TRIED = 64;

/** The only sizes that one Nim heap could be left at to win, where the rest of the sum tells. */
function winningSizes(game: Game, summand: number): Integer[] | undefined {
  const rest = new Game(game.terms.toSpliced(summand, 1), game.convention);
  if (game.convention === 'misere') {
    const sizes = nimSizes(rest);
    return sizes && [...new Set([sizes.reduce(nimSum, 0), 1, 0])];
  }
  const value = game.impartial ? valueUnlessCyclic(rest) : undefined;
  const size = value === undefined ? undefined : nimberOf(value);
  return size === undefined ? undefined : [size];
}

/** Visits the winning moves in one summand until `visit` says to stop, and tells whether it did. */
export function visitWinningMovesIn(
  game: Game,
  summand: number,
  side: Side,
  labelled: boolean,
  visit: (move: Move) => boolean,
): boolean {
  const visitIfWinning = (move: Move | undefined): boolean =>
    !!move && winnerOf(move.to, opponent(side)) === side && visit(move);
  const heap = nimHeapOf(game.terms[summand]);
  const sizes = heap && heap.rules.moveCount(heap.heap) > MOST_MOVES_TRIED ? winningSizes(game, summand) : undefined;
  if (heap && sizes) return sizes.some((size) => visitIfWinning(moveToSize(game, summand, heap, size)));
  return visitSummandMoves(game, summand, side, labelled, visitIfWinning);
}

export function visitWinningMoves(game: Game, side: Side, labelled: boolean, visit: (move: Move) => boolean): void {
  if (winnerOf(game, side) === side)
    game.terms.some((_, summand) => visitWinningMovesIn(game, summand, side, labelled, visit));
}

export function winningOptions(game: Game, side: Side): Game[] {
  const options: Game[] = [];
  visitWinningMoves(game, side, false, ({ to }) => options.push(to) < 0);
  return options;
}
