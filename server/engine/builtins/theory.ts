import { GAME, NUMBER } from '../../program/types.js';
import { SIDES } from '../../solve/space.js';
import * as theory from '../../theory/index.js';
import { braces } from '../model/games/braces.js';
import { Game, negateGame, ZERO_GAME } from '../model/games/game.js';
import { gameOfValue, isDyadic } from '../model/games/literals.js';
import { optionsOf } from '../model/games/moves.js';
import { fail } from '../model/runtime/failures.js';
import { type Exact, fromRational, isInteger, numberDatum, toRational } from '../model/runtime/numbers.js';
import { valueOfGame } from '../questions/values.js';
import { type Implementations, refuse } from './implementation.js';

const numberOfValue =
  (measure: (value: theory.Value) => theory.Rational) =>
  (game: Game): Exact =>
    fromRational(measure(valueOfGame(game)));

const testOfValue =
  (test: (value: theory.Value) => boolean) =>
  (game: Game): boolean =>
    test(valueOfGame(game));

function tiny(game: Game): Game {
  return braces([ZERO_GAME], [braces([ZERO_GAME], [negateGame(game)])]);
}

function cool(game: Game, temperature: Exact): Game {
  if (!isDyadic(temperature)) fail({ code: 'not-a-finite-game', number: numberDatum(temperature) });
  const tax = toRational(temperature);
  if (tax.compare(theory.Rational.of(-1n)) <= 0) refuse('cool', 'above-minus-one', temperature, NUMBER);
  return gameOfValue(theory.cool(valueOfGame(game), tax));
}

function ordinalSum(base: Game, subordinate: Game): Game {
  // The base must have a value, though only those of its options are used.
  valueOfGame(base);
  const [left, right] = SIDES.map((side) => optionsOf(base, side).map(valueOfGame));
  return gameOfValue(theory.ordinalSumOver(left, right, valueOfGame(subordinate)));
}

export const THEORY = {
  tiny,
  miny: (game: Game) => braces([braces([game], [ZERO_GAME])], [ZERO_GAME]),
  left_stop: numberOfValue(theory.leftStop),
  right_stop: numberOfValue(theory.rightStop),
  mean: numberOfValue(theory.mean),
  temperature: numberOfValue(theory.temperature),
  cool,
  heat: (game: Game, temperature: Game) => gameOfValue(theory.heat(valueOfGame(game), valueOfGame(temperature))),
  birthday: (game: Game) => theory.birthday(valueOfGame(game)),
  atomic_weight: (game: Game) =>
    gameOfValue(theory.atomicWeight(valueOfGame(game)) ?? refuse('atomic_weight', 'all-small', game, GAME)),
  reduced: (game: Game) => gameOfValue(theory.reducedForm(valueOfGame(game))),
  ordinal_sum: ordinalSum,
  is_number: (x: Game | Exact) => !(x instanceof Game) || theory.isNumber(valueOfGame(x)),
  is_integer: (x: Game | Exact) => (x instanceof Game ? theory.isInteger(valueOfGame(x)) : isInteger(x)),
  is_nimber: testOfValue(theory.isNimber),
  is_infinitesimal: testOfValue(theory.isInfinitesimal),
  is_all_small: testOfValue(theory.isAllSmall),
} satisfies Implementations;
