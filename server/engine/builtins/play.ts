import type { Winner } from '../../solve/space.js';
import { type Game, underMisere } from '../model/games/game.js';
import { gameOfValue } from '../model/games/literals.js';
import { optionsOf } from '../model/games/moves.js';
import type { HeapRuleset } from '../model/games/ruleset.js';
import { moverOf } from '../model/runtime/outcome.js';
import { kernelOf, positionsOf } from '../questions/followers.js';
import { periodOfValues } from '../questions/periods.js';
import { grundyOf, misereGrundyOf, valueOfGame } from '../questions/values.js';
import { outcomeOf, plainOutcomeOf, remotenessOf, starterFor, winnerOf } from '../questions/winners.js';
import { winningOptions } from '../questions/winning-moves.js';
import type { Implementations } from './implementation.js';

export const PLAY = {
  value: (game: Game) => gameOfValue(valueOfGame(game)),
  grundy: grundyOf,
  misere_grundy: misereGrundyOf,
  outcome: outcomeOf,
  winner: (game: Game, player: Winner) => winnerOf(game, moverOf(player)),
  options: (game: Game, player?: Winner) => optionsOf(game, starterFor('options', game, player)),
  winning_moves: (game: Game, player?: Winner) => winningOptions(game, starterFor('winning_moves', game, player)),
  remoteness: (game: Game, player?: Winner) => remotenessOf(game, starterFor('remoteness', game, player)),
  positions: (game: Game, player?: Winner) => positionsOf(game, player === undefined ? undefined : moverOf(player)),
  kernel: kernelOf,
  misere: underMisere,
  bruteforce: plainOutcomeOf,
  period: (ruleset: HeapRuleset) => periodOfValues(ruleset).length,
  preperiod: (ruleset: HeapRuleset) => periodOfValues(ruleset).start,
  outcome_period: (ruleset: HeapRuleset) => ruleset.heaps.outcomePeriod().length,
} satisfies Implementations;
