import type { NimSumStudy } from '../../../protocol/studies.js';
import { LEFT } from '../../../solve/space.js';
import { type Integer, nimberOf, nimSum } from '../../../theory/index.js';
import { describeForm } from '../../model/games/describe.js';
import { Game } from '../../model/games/game.js';
import { valueUnlessCyclic } from '../../questions/values.js';
import { winningMoveIn } from '../../questions/winning-moves.js';
import { describeMove } from '../summaries.js';

function grundyValuesOf({ terms, convention }: Game): Integer[] | undefined {
  if (!convention.hasValues) return undefined;
  const values = terms.map((term) => {
    const value = valueUnlessCyclic(new Game([term]));
    return value === undefined ? undefined : nimberOf(value);
  });
  return values.every((value) => value !== undefined) ? values : undefined;
}

export function nimSumOf(game: Game): NimSumStudy {
  const values = grundyValuesOf(game) ?? [];
  const total = values.reduce(nimSum, 0);
  const moves: NimSumStudy['moves'][number][] = [];
  // A summand that is only equal to a nimber may be won in other ways, so its moves are not listed.
  for (const [summand, value] of total !== 0 && game.impartial ? values.entries() : []) {
    const move = winningMoveIn(game, summand, LEFT);
    if (move) moves.push({ summand, grundy: String(nimSum(value, total)), move: describeMove(game, move) });
  }
  const summands = values.map((value, index) => ({
    form: describeForm(new Game([game.terms[index]])),
    grundy: String(value),
  }));
  return { kind: 'nim-sum', summands, total: String(total), moves };
}
