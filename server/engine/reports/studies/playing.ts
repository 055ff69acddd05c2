import { Board } from '../../../boards/index.js';
import type { BestMoveStudy, TurnStudy } from '../../../protocol/studies.js';
import { bestPlay, canCycle } from '../../../solve/play/index.js';
import { DRAW, opponent, type Side, type Term, type Winner } from '../../../solve/space.js';
import { withEffort } from '../../../theory/budget.js';
import { EFFORT } from '../../../theory/effort.js';
import { describeForm, winnerName } from '../../model/games/describe.js';
import { Game } from '../../model/games/game.js';
import type { Move } from '../../model/games/moves.js';
import { isEmptyHeap, rulesetOf } from '../../model/games/ruleset.js';
import { mirrored } from '../../model/runtime/outcome.js';
import { nimSizes } from '../../questions/nim-heaps.js';
import { valueUnlessCyclic } from '../../questions/values.js';
import { playOf, winnerOf } from '../../questions/winners.js';
import { firstWinningMove } from '../../questions/winning-moves.js';
import { WrittenRuleset } from '../../rulesets/written-ruleset.js';
import { playable, stepOf, visitMovesLazily } from './steps.js';
import { graphsUnder } from './written-graphs.js';

export function goalReached({ terms, convention }: Game, side: Side): Winner | undefined {
  if (!convention.hasGoals || terms.length !== 1) return undefined;
  const [{ space, position, negated }] = terms;
  const verdict = space.verdict?.(position, negated ? opponent(side) : side);
  return negated && verdict !== undefined ? mirrored(verdict) : verdict;
}

function symbolsOf(term: Term): TurnStudy['symbols'][number] {
  const ruleset = rulesetOf(term.space);
  const board = ruleset?.stateOf(term).find((part) => part instanceof Board);
  if (!board || !(ruleset instanceof WrittenRuleset)) return null;
  const { pieces, known } = ruleset.boardRules;
  const text = (symbols: readonly number[] = []): string => String.fromCodePoint(...symbols);
  return {
    left: text(pieces?.left),
    right: text(pieces?.right),
    known: [...text([...new Set([...known, ...board.cells])])],
  };
}

export function turnOf(game: Game, side: Side): TurnStudy {
  const misere = game.convention.stuckPlayerWins;
  const summands = game.terms
    .filter((term) => !isEmptyHeap(term))
    .map((term) => JSON.stringify(describeForm(new Game([term]))));
  const facts = {
    kind: 'turn',
    form: describeForm(game),
    impartial: game.impartial,
    key: summands.sort().join(),
    misere,
    hasGoals: game.convention.hasGoals,
    symbols: game.terms.map(symbolsOf),
    graphs: graphsUnder(game),
  } as const;
  const goal = goalReached(game, side);
  if (goal !== undefined) return { ...facts, over: { winner: winnerName(goal), by: 'goal' } };
  if (visitMovesLazily(game, side, () => true)) return facts;
  return { ...facts, over: { winner: winnerName(misere ? side : opponent(side)), by: 'no-move' } };
}

/**
 * Where play can cycle, a winning move may lead round in a circle, so the fastest must be found. A depth-first search
 * meets a cycle early if there is one; a game too large to tell is too large to find the fastest win in.
 */
export function isKnownToCycle(game: Game): boolean {
  if (nimSizes(game)) return false;
  const cycles = (): boolean =>
    game.convention.hasValues ? valueUnlessCyclic(game) === undefined : canCycle(game.terms);
  return withEffort(EFFORT.medium, cycles) === true;
}

export function bestMoveOf(game: Game, side: Side): BestMoveStudy {
  const other = opponent(side);
  const winner = winnerOf(game, side);
  const lengthAfter = (option: Game): number => bestPlay(playOf(option), other).length ?? 0;
  const pick = (score?: (option: Game) => number): Move | undefined => {
    let bestScore = Number.NEGATIVE_INFINITY;
    let best: Move | undefined;
    visitMovesLazily(game, side, (move) => {
      if (winnerOf(move.to, other) !== winner) return false;
      const own = score?.(move.to) ?? 0;
      if (own > bestScore) [best, bestScore] = [move, own];
      return !score;
    });
    return best;
  };
  const choose = (): Move | undefined => {
    if (winner === other) return withEffort(EFFORT.medium, () => pick(lengthAfter)) ?? pick();
    if (winner === DRAW) return pick();
    const fastest = (): Move | undefined => pick((option) => -lengthAfter(option));
    if (isKnownToCycle(game)) return fastest();
    const quick = game.convention.hasGoals ? withEffort(EFFORT.medium, fastest) : undefined;
    return quick ?? firstWinningMove(game, side);
  };
  const move = choose();
  const step = move && stepOf(game, side, move);
  // A label is taken from the move that the step names, as it is when a person makes that move.
  return { kind: 'best-move', winner: winnerName(winner), move: step && playable(game, step) };
}
