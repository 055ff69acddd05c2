// Who wins, shown by play: a winning move, or the reply to every move.

import type { Mover, Step, WinningMove } from '../../../protocol/explanation.js';
import { bestPlay } from '../../../solve/play/index.js';
import { DRAW, LEFT, opponent, SIDES, type Side } from '../../../solve/space.js';
import { withEffort } from '../../../theory/budget.js';
import { EFFORT } from '../../../theory/effort.js';
import { compare, type Integer, isInteger, nimSum, STAR, type Value, ZERO } from '../../../theory/index.js';
import { describeForm, describeOutcome, sideName } from '../../model/games/describe.js';
import type { Game } from '../../model/games/game.js';
import { type Move, positionKey, visitMoves } from '../../model/games/moves.js';
import { valueIfCanonical } from '../../model/games/value-terms.js';
import { nimHeapOf, nimSizes } from '../../questions/nim-heaps.js';
import { valueIfAny } from '../../questions/values.js';
import { outcomeOf, playOf, winnerOf } from '../../questions/winners.js';
import { firstWinningMove } from '../../questions/winning-moves.js';
import { goalReached, isKnownToCycle } from '../studies/playing.js';
import { describeMove } from '../summaries.js';
import { attractorSteps } from './attractor.js';
import { grundySteps, grundyVerdict } from './grundy.js';
import { keyOf, MOST_LISTED, type Notebook, shown, type Topic } from './notebook.js';
import { hasVastNimber, isPlainValue, TOO_MANY_MOVES } from './options.js';
import { smallerHeaps, stepsByPeriod } from './periods.js';
import { suitsGrundy, valueTopic } from './values.js';

export function moverName(game: Game, side: Side): Mover {
  return game.impartial ? 'either' : sideName(side);
}

export function startersOf(game: Game): readonly Side[] {
  return game.impartial ? [LEFT] : SIDES;
}

export function outcomeTopic(game: Game): Topic {
  return {
    key: keyOf('outcome', game),
    work: (book) => ({
      finding: { kind: 'outcome', game: describeForm(game), outcome: describeOutcome(outcomeOf(game)) },
      steps: playSteps(book, game, startersOf(game)),
    }),
  };
}

export function winnerTopic(game: Game, starter: Side): Topic {
  return startTopic('winner', game, starter, sideName(starter), (book) => playSteps(book, game, [starter]));
}

export function remotenessTopic(game: Game, starter: Side): Topic {
  const topic = startTopic('remoteness', game, starter, moverName(game, starter), () =>
    attractorSteps(game, [starter]),
  );
  return {
    key: topic.key,
    work: (book) => {
      const { finding, steps } = topic.work(book);
      const { length } = bestPlay(playOf(game), starter);
      return { finding: finding.kind === 'start' ? { ...finding, length } : finding, steps };
    },
  };
}

function startTopic(name: string, game: Game, starter: Side, mover: Mover, stepsOf: (book: Notebook) => Step[]): Topic {
  return {
    key: keyOf(`${name} ${mover}`, game),
    work: (book) => {
      const winner = winnerOf(game, starter);
      const result = winner === DRAW ? 'draws' : winner === starter ? 'wins' : 'loses';
      return { finding: { kind: 'start', game: describeForm(game), starter: mover, result }, steps: stepsOf(book) };
    },
  };
}

function playSteps(book: Notebook, game: Game, starters: readonly Side[]): Step[] {
  const rule: Step[] = game.convention.stuckPlayerWins ? [{ code: 'misere-rule' }] : [];
  const starts = (): Step[] => starters.map((starter) => startStep(book, game, starter, moverName(game, starter)));
  const value = valueWithin(EFFORT.medium, game);
  if (value !== undefined) {
    if (suitsGrundy(game)) return [...grundySteps(book, game), ...grundyVerdict(game)];
    return [...(isPlainValue(game) ? [] : [book.given(valueTopic(game))]), signStep(value), ...starts()];
  }
  const sizes = game.convention.nimRule ? nimSizes(game) : undefined;
  if (sizes) return [...rule, misereNimStep(game, sizes), ...starts()];
  if (hasRanks(game, starters)) return [...rule, ...attractorSteps(game, starters)];
  const byPeriod = stepsByPeriod(book, game, outcomeTopic);
  if (byPeriod) return [...rule, ...byPeriod, ...starts()];
  return [...rule, ...(game.convention.stuckPlayerWins && book.isSubject(game) ? smallerHeaps(game) : []), ...starts()];
}

/** Who wins may be known where the length of the best play is far harder to find. */
function hasRanks(game: Game, starters: readonly Side[]): boolean {
  if (starters.some((starter) => winnerOf(game, starter) === DRAW)) return true;
  if (!game.convention.hasGoals && !isKnownToCycle(game)) return false;
  return withEffort(3 * EFFORT.large, () => starters.map((starter) => bestPlay(playOf(game), starter))) !== undefined;
}

function valueWithin(effort: number, game: Game): Value | undefined {
  return withEffort(effort, () => valueIfAny(game));
}

export function signStep(value: Value): Step {
  return { code: 'sign', value: shown(value), relation: compare(value, ZERO) };
}

export function misereNimStep({ terms }: Game, sizes: readonly Integer[]): Step {
  return {
    code: 'misere-nim',
    sizes: sizes.slice(0, MOST_LISTED).map(String),
    omitted: Math.max(0, sizes.length - MOST_LISTED),
    byRemainders: terms.some((term) => nimHeapOf(term)?.rules.modulus !== undefined),
    allSmall: sizes.every((size) => size <= 1),
    total: String(sizes.reduce(nimSum, 0)),
  };
}

/** Of a game that is not drawn with this starter. Players who have been named keep their names all the way down. */
export function startStep(book: Notebook, game: Game, side: Side, starter: Mover): Step {
  const isNamed = starter !== 'either';
  if (hasVastNimber(game)) return TOO_MANY_MOVES;
  const wins = winnerOf(game, side) === side;
  const winning = wins ? winningMove(book, game, side, isNamed) : undefined;
  if (winning) return { code: 'wins', starter, ...winning };
  // Moves in two copies of one summand come to the same.
  const moves = new Map<string, Move>();
  const meet = (move: Move): boolean => {
    const key = positionKey(move.to.terms);
    if (!moves.has(key)) moves.set(key, move);
    return moves.size > MOST_LISTED;
  };
  const more = !wins && visitMoves(game, side, true, meet);
  if (moves.size === 0) return { code: 'no-move', starter, wins, byGoal: goalReached(game, side) !== undefined };
  const tries = [...moves.values()].slice(0, MOST_LISTED).map((move) => ({
    move: describeMove(game, move),
    reply: winningMove(book, move.to, opponent(side), isNamed),
  }));
  return { code: 'loses', starter, tries, more };
}

/** Undefined where the side wins with no move to make. */
function winningMove(book: Notebook, game: Game, side: Side, isNamed: boolean): WinningMove | undefined {
  const move = clearestWinningMove(game, side);
  if (!move) return undefined;
  const { to } = move;
  const value = valueWithin(EFFORT.glance, to);
  const next = opponent(side);
  const mover = isNamed ? sideName(next) : 'either';
  const isEvident = to.convention.hasValues && to.terms.every((term) => isInteger(valueIfCanonical(term) ?? STAR));
  return {
    move: describeMove(game, move),
    value: value === undefined ? undefined : shown(value),
    why: isEvident
      ? undefined
      : book.refer(startTopic('start', to, next, mover, (later) => [startStep(later, to, next, mover)])),
  };
}

/** A move to 0 is the easiest to believe, so one is sought among the first few. */
function clearestWinningMove(game: Game, side: Side): Move | undefined {
  const first = firstWinningMove(game, side);
  if (!first || (valueWithin(EFFORT.glance, first.to) ?? ZERO) === ZERO) return first;
  let clearest = first;
  let tried = 0;
  visitMoves(game, side, true, (move) => {
    if (valueWithin(EFFORT.glance, move.to) === ZERO) clearest = move;
    return clearest !== first || ++tried === MOST_LISTED;
  });
  return clearest;
}
