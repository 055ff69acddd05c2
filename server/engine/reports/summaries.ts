import type { MoveData, PositionSummary } from '../../protocol/results.js';
import { smithValue } from '../../solve/play/index.js';
import { nimberOf } from '../../theory/index.js';
import { describeForm, describeOutcome } from '../model/games/describe.js';
import { describeValue } from '../model/games/describe-values.js';
import { Game } from '../model/games/game.js';
import type { Move } from '../model/games/moves.js';
import { valueIfAny } from '../questions/values.js';
import { outcomeOf } from '../questions/winners.js';

export function summaryOf(game: Game): PositionSummary {
  const value = valueIfAny(game);
  const outcome = describeOutcome(outcomeOf(game));
  if (!game.convention.hasValues) return { outcome };
  if (!game.impartial) return { outcome, value: value === undefined ? undefined : describeValue(value) };
  return { outcome, grundy: (value === undefined ? smithValue(game.terms) : nimberOf(value))?.toString() };
}

export function describeMove(game: Game, { summand, to, label }: Move): MoveData {
  const moved = game.terms.length > 1 ? describeForm(new Game([game.terms[summand]])) : undefined;
  return { label: label?.(), summand: moved, summandIndex: summand, to: describeForm(to) };
}
