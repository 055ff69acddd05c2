import type { MoveData, PositionSummary } from '../../protocol/results.js';
import { smithValue } from '../../solve/play/index.js';
import { nimberOf } from '../../theory/index.js';
import { describeForm, describeOutcome } from '../describe/data.js';
import { describeValue } from '../describe/values.js';
import { Game } from '../games/game.js';
import type { Move } from '../games/moves.js';
import { valueUnlessCyclic } from './values.js';
import { outcomeOf } from './winners.js';

export function summaryOf(game: Game): PositionSummary {
  const value = game.convention === 'normal' ? valueUnlessCyclic(game) : undefined;
  const outcome = describeOutcome(outcomeOf(game));
  if (game.convention !== 'normal') return { outcome };
  if (!game.impartial) return { outcome, value: value === undefined ? undefined : describeValue(value) };
  return { outcome, grundy: (value === undefined ? smithValue(game.terms) : nimberOf(value))?.toString() };
}

export function describeMove(game: Game, { summand, to, label }: Move): MoveData {
  const moved = game.terms.length > 1 ? describeForm(new Game([game.terms[summand]])) : undefined;
  return { label: label?.(), summand: moved, summandIndex: summand, to: describeForm(to) };
}
