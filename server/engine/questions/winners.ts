import { normalWinner } from '../../solve/normal-winner.js';
import { bestPlay, type Play, playWinner } from '../../solve/play/index.js';
import { CycleFound, LEFT, opponent, RIGHT, type Side, type Winner } from '../../solve/space.js';
import type { Integer } from '../../theory/index.js';
import { describeForm } from '../model/games/describe.js';
import type { Game } from '../model/games/game.js';
import { loneRuleset, rulesetOf } from '../model/games/ruleset.js';
import { fail } from '../model/runtime/failures.js';
import { mirrored, moverOf, type Outcome, outcomeFrom, winnerIn } from '../model/runtime/outcome.js';
import { noteAsked, positionsKeepGrowing } from './growing.js';
import { playsImpartially } from './impartial-play.js';
import { nimSizes } from './nim-heaps.js';
import { lookForPasses } from './passes.js';

/** The player that a question names, or either one in an impartial game. */
export function starterFor(name: string, game: Game, player: Winner | undefined): Side {
  if (player !== undefined) return moverOf(player);
  return playsImpartially(game) ? LEFT : fail({ code: 'player-needed', name, game: describeForm(game) });
}

export function playOf({ terms, convention }: Game): Play {
  noteAsked(terms);
  return { terms, misere: convention.stuckPlayerWins };
}

function outcomeBy(game: Game, winner: (starter: Side) => Winner): Outcome {
  const leftStarts = winner(LEFT);
  return outcomeFrom(leftStarts, game.impartial ? mirrored(leftStarts) : winner(RIGHT));
}

export function outcomeOf(game: Game): Outcome {
  return outcomeBy(game, (starter) => winnerOf(game, starter));
}

/** The search of whole positions uses no theorem, so theorems can be tested against it. */
export function plainOutcomeOf(game: Game): Outcome {
  return outcomeBy(game, (starter) => playWinner(playOf(game), starter));
}

export function winnerOf(game: Game, starter: Side): Winner {
  if (game.convention.hasValues) {
    try {
      // Who wins a partizan heap may repeat where its value never does.
      return (game.impartial ? undefined : winnerByTheorem(game, starter)) ?? searchedWinner(game, starter);
    } catch (thrown) {
      if (!(thrown instanceof CycleFound)) throw thrown;
    }
  }
  lookForPasses(game);
  return winnerByTheorem(game, starter) ?? playWinner(playOf(game), starter);
}

function searchedWinner({ terms }: Game, starter: Side): Winner {
  noteAsked(terms);
  const prefersSearch = terms.some((term) => rulesetOf(term.space)?.isPatternGame);
  return normalWinner(terms, starter, { prefersSearch, positionsKeepGrowing });
}

function winnerByTheorem(game: Game, starter: Side): Winner | undefined {
  const { nimRule } = game.convention;
  const sizes = nimRule && nimSizes(game);
  if (nimRule && sizes) return nimRule(sizes) === 0 ? opponent(starter) : starter;
  const ruleset = loneRuleset(game);
  const outcome = ruleset?.heaps?.knownOutcome(ruleset.stateOf(game.terms[0])[0] as Integer, game.convention);
  return outcome === undefined ? undefined : winnerIn(outcome, starter);
}

export function remotenessOf(game: Game, starter: Side): number {
  return (
    bestPlay(playOf(game), starter).length ?? fail({ code: 'drawn', name: 'remoteness', game: describeForm(game) })
  );
}
