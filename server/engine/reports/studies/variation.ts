import { Board } from '../../../boards/index.js';
import type { BoardData } from '../../../protocol/data.js';
import type { Variation } from '../../../protocol/studies.js';
import type { Term } from '../../../solve/space.js';
import { toInteger } from '../../../theory/index.js';
import { Game, underMisere } from '../../model/games/game.js';
import { gameOfValue } from '../../model/games/literals.js';
import { type Ruleset, rulesetOf } from '../../model/games/ruleset.js';
import { MISERE } from '../../model/runtime/convention.js';
import { fail } from '../../model/runtime/failures.js';
import { valueOfGame } from '../../questions/values.js';

export function firstRuleset({ terms }: Game): Ruleset | undefined {
  return terms.map((term) => rulesetOf(term.space)).find(Boolean);
}

/** A position of the ruleset, played as `game` is. */
export function positionLike(game: Game, ruleset: Ruleset, state: readonly unknown[]): Game {
  return new Game(ruleset.position(state).terms, game.convention);
}

function withBoard(term: Term, { rows }: BoardData): Term {
  const ruleset = rulesetOf(term.space) ?? fail({ code: 'no-such-move' });
  const board = Board.parse(rows.map((row) => row.join('')).join('|'));
  const [changed] = ruleset.position(ruleset.stateOf(term).map((part) => (part instanceof Board ? board : part))).terms;
  return { ...changed, negated: term.negated };
}

export function varied(written: Game, { state, boards = [], canonical, misere }: Variation = {}): Game {
  let game = written;
  if (state) {
    const numbers = state.map((digits) => toInteger(BigInt(digits)));
    game = positionLike(game, firstRuleset(game) ?? fail({ code: 'no-such-move' }), numbers);
  }
  for (const { summand, board } of boards) {
    const term = game.terms[summand] ?? fail({ code: 'no-such-move' });
    game = new Game(game.terms.with(summand, withBoard(term, board)), game.convention);
  }
  if (canonical) game = gameOfValue(valueOfGame(game));
  if (misere) return underMisere(game);
  return misere === false && game.convention === MISERE ? new Game(game.terms) : game;
}
