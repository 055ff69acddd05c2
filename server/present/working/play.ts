// The words for winning moves, ranks and lines of play.

import { OTHER_SIDE, SIDES } from '../../protocol/data.js';
import type { Mover, PlayStep, RankLayer, Turn, WinningMove } from '../../protocol/explanation.js';
import { capitalised } from '../notation/style.js';
import type { Outline } from './outline.js';
import type { Lines, StepOf, Writer } from './writer.js';

/** A layer of up to this many turns names them all in its heading. */
const MOST_NAMED = 3;

export function playLines(writer: Writer, step: PlayStep): Lines {
  const { say } = writer;
  switch (step.code) {
    case 'misere-rule':
      return say('move.misere');
    case 'no-move':
      return say(step.byGoal ? 'move.goal' : 'move.none', { mover: toMove(writer, step), wins: step.wins });
    case 'wins': {
      const target = winningText(writer, step, step.starter);
      return writer.backed(say('move.wins', { mover: toMove(writer, step), target }), step.why);
    }
    case 'loses':
      return losesLine(writer, step);
    case 'ranks':
      return ranksLines(writer, step);
    case 'line':
      return bestLine(writer, step);
  }
}

function toMove({ say }: Writer, { starter }: { readonly starter: Mover }): string {
  return say('move.mover', { mover: starter });
}

function winningText(writer: Writer, { move, value }: WinningMove, mover: Mover): string {
  const target = writer.target(move);
  if (!value) return target;
  const worth = writer.isWrittenAs(move.to, value) ? undefined : writer.value(value);
  if (writer.valueText(value) !== '0') return writer.say('move.toSign', { target, value: worth, mover });
  return worth ? writer.say('move.toZero', { target, value: worth }) : target;
}

function losesLine(writer: Writer, step: StepOf<'loses'>): Outline {
  const { say } = writer;
  const { starter, tries, more } = step;
  const opponent = say('move.opponent', { mover: starter });
  const lines = tries.map(({ move, reply }) => {
    const answer = reply && winningText(writer, reply, starter === 'either' ? starter : OTHER_SIDE[starter]);
    return writer.backed(say('move.tried', { target: writer.target(move), opponent, reply: answer }), reply?.why);
  });

  return writer.line(say('move.loses', { mover: toMove(writer, step) }), lines, more && say('move.othersFail'));
}

function turnText(writer: Writer, { game, mover }: Turn): string {
  return writer.say('rank.turn', { game: writer.form(game), mover });
}

function rankedText(writer: Writer, ranked: Turn, { winner, rank }: RankLayer): string {
  const { end, move, mover } = ranked;
  const turn = turnText(writer, ranked);
  if (end) return writer.say('rank.end', { turn, end });
  if (!move) return `${turn}.`;
  const wins = winner === 'mover' || winner === mover;
  return writer.say('rank.move', { turn, wins, target: writer.target(move), rank: rank - 1 });
}

function drawnText(writer: Writer, drawn: Turn): string {
  const turn = turnText(writer, drawn);
  if (drawn.end) return writer.say('rank.drawnByGoal', { turn });
  return drawn.move ? writer.say('rank.drawnByMove', { turn, target: writer.target(drawn.move) }) : `${turn}.`;
}

function ranksLines(writer: Writer, { layers, higher, drawn, complete }: StepOf<'ranks'>): Lines {
  const { say } = writer;
  const folded = (heading: string, texts: readonly string[], omitted: number): Outline => ({
    ...writer.line(heading, texts, writer.more(omitted)),
    folded: true,
  });
  const layerLine = (layer: RankLayer): Outline => {
    const { winner, rank, turns, omitted } = layer;
    const count = turns.length + omitted;
    const isMany = count > MOST_NAMED;
    const names = turns.slice(0, isMany ? 1 : count).map((turn) => turnText(writer, turn));
    const texts = turns.map((turn) => rankedText(writer, turn, layer));
    return folded(say('rank.layer', { rank, winner, isMany, count, turns: names.join('; ') }), texts, omitted);
  };
  const attractors = SIDES.map((side) => {
    const own = layers.filter(({ winner }) => winner === side).map(layerLine);
    return own.length > 0 && writer.line(say('rank.attractor', { player: writer.player(side) }), own);
  });
  const draws = drawn.turns.map((turn) => drawnText(writer, turn));
  const count = draws.length + drawn.omitted;
  return writer.line(say('rank.method'), [
    attractors,
    layers.filter(({ winner }) => winner === 'mover' || winner === 'opponent').map(layerLine),
    higher > 0 && say('rank.higher', { count: higher }),
    count > 0 && folded(say('rank.drawn', { count }), draws, drawn.omitted),
    !complete && say('rank.incomplete'),
  ]);
}

function bestLine(writer: Writer, { starter, winner: side, length = 0, moves, end }: StepOf<'line'>): Outline {
  const { say } = writer;
  const players = [writer.player(starter), say('working.second', { mover: starter })];
  const winner = side === 'draw' ? undefined : players[side === (starter === 'right' ? 'right' : 'left') ? 0 : 1];
  const lines = moves.map((move, index) =>
    say('line.move', { number: index + 1, player: players[index % 2], target: writer.target(move) }),
  );
  const ending = say(`line.${end}`, { player: capitalised(players[moves.length % 2]), winner });
  return writer.line(say('line.heading', { starter, winner, length }), lines, ending);
}
