// The words for winning moves, ranks and lines of play.

import type { Mover, PlayStep, RankLayer, Step, Turn, WinningMove } from '../protocol/explanation.js';
import type { Outline } from './explanation-outline.js';
import { playersOf, type Writer } from './explanation-writer.js';
import { OTHER_SIDE } from './sides.js';
import { capitalised } from './text.js';
import { words } from './words.js';

type StepOf<Code extends Step['code']> = Extract<Step, { code: Code }>;

/** A layer of up to this many turns names them all in its heading. */
const MOST_NAMED = 3;

export function movesText(count: number): string {
  return count === 1 ? '1 move' : `${count} moves`;
}

function otherMover(mover: Mover): Mover {
  return mover === 'either' ? mover : OTHER_SIDE[mover];
}

/** Deeper in a line of play, "first" and "second" would no longer mean what they did at its start. */
function moversOf(mover: Mover): [string, string] {
  return mover === 'either' ? ['the player to move', 'the other player'] : playersOf(mover);
}

function toMove(mover: Mover): string {
  return mover === 'either' ? 'The player to move' : `${words.player(mover)}, to move,`;
}

export function playLines(writer: Writer, step: PlayStep): Outline[] {
  switch (step.code) {
    case 'misere-rule':
      return [writer.line('Under misère play, whoever cannot move wins.')];
    case 'no-move': {
      const result = step.wins ? 'wins' : 'loses';
      return [
        writer.line(
          `${toMove(step.starter)} ${step.byGoal ? `${result}: a goal has stopped play` : `has no move and ${result}`}.`,
        ),
      ];
    }
    case 'wins':
      return [
        writer.backed(
          `${toMove(step.starter)} wins by moving to ${winningText(writer, step, step.starter)}.`,
          step.why,
        ),
      ];
    case 'loses':
      return [losesLine(writer, step)];
    case 'ranks':
      return ranksLines(writer, step);
    case 'line':
      return [bestLine(writer, step)];
  }
}

function winningText(writer: Writer, { move, value }: WinningMove, mover: Mover): string {
  const target = writer.target(move);
  if (!value) return target;
  const worth = writer.valueText(value);
  const isOwnValue = writer.isWrittenAs(move.to, value);
  if (worth === '0') return isOwnValue ? target : `${target}, which equals ${writer.value(value)}`;
  const sign = mover === 'left' ? 'positive' : 'negative';
  return isOwnValue ? `${target}, which is ${sign}` : `${target}, whose value ${writer.value(value)} is ${sign}`;
}

function losesLine(writer: Writer, { starter, tries, more }: StepOf<'loses'>): Outline {
  const [, other] = moversOf(starter);
  const lines = tries.map(({ move, reply }) => {
    const attempt = `After the move to ${writer.target(move)}`;
    if (!reply) return writer.line(`${attempt}, play is over and ${other} has won.`);
    return writer.backed(
      `${attempt}, ${other} replies with ${winningText(writer, reply, otherMover(starter))}.`,
      reply.why,
    );
  });

  return writer.line(`${toMove(starter)} loses, since every move fails:`, [
    ...lines,
    ...(more ? [writer.line('… and so do the other moves, which are left out.')] : []),
  ]);
}

function turnText(writer: Writer, { game, mover }: Turn): string {
  return mover === 'either' ? writer.form(game) : `${writer.form(game)}, ${words.player(mover)} to move`;
}

function rankedText(writer: Writer, turn: Turn, { winner, rank }: RankLayer): string {
  const name = turnText(writer, turn);
  if (turn.end) return `${name}: ${turn.end === 'goal' ? 'a goal is reached' : 'there is no move'}.`;
  if (!turn.move) return `${name}.`;
  const target = `${writer.target(turn.move)}, of rank ${rank - 1}`;
  const isWinners = winner === 'mover' || winner === turn.mover;
  return isWinners
    ? `${name}: the fastest win is to ${target}.`
    : `${name}: every move loses, most slowly that to ${target}.`;
}

function ranksLines(writer: Writer, { layers, higher, drawn, complete }: StepOf<'ranks'>): Outline[] {
  const layerLine = (layer: RankLayer): Outline => {
    const { winner, rank, turns, omitted } = layer;
    const result =
      winner === 'mover' ? ', won by the player to move' : winner === 'opponent' ? ', lost by the player to move' : '';
    const lines = turns.map((turn) => writer.line(rankedText(writer, turn, layer)));
    const count = turns.length + omitted;
    const names = turns.slice(0, MOST_NAMED).map((turn) => turnText(writer, turn));
    const heading = `Rank ${rank}${result}: ${count > MOST_NAMED ? `${count} positions, such as ${names[0]}` : names.join('; ')}.`;
    return { ...writer.line(heading, [...lines, ...writer.more(omitted)]), folded: true };
  };
  const attractors = (['left', 'right'] as const).flatMap((side) => {
    const own = layers.filter(({ winner }) => winner === side).map(layerLine);
    const player = words.player(side);
    return own.length > 0 ? [writer.line(`${player}'s attractor, from which ${player} can force a win:`, own)] : [];
  });
  const draws = drawn.turns.map((turn) => {
    const reason = turn.end
      ? 'a goal makes it a draw'
      : turn.move && `the move to ${writer.target(turn.move)} keeps the draw`;
    return writer.line(`${turnText(writer, turn)}${reason ? `: ${reason}` : ''}.`);
  });
  const drawnCount = draws.length + drawn.omitted;
  const drawnLine = writer.line(
    `No rank, so drawn: ${drawnCount} ${drawnCount === 1 ? 'position' : 'positions'}, from which neither player can force a win.`,
    [...draws, ...writer.more(drawn.omitted)],
  );
  const lines = [
    ...attractors,
    ...layers.filter(({ winner }) => winner === 'mover' || winner === 'opponent').map(layerLine),
    ...(higher > 0 ? [writer.line(`… ${words.more(higher)} of higher rank.`)] : []),
    ...(drawnCount > 0 ? [{ ...drawnLine, folded: true }] : []),
    ...(complete ? [] : [writer.line('Play reaches too many positions to list: only the nearest are counted here.')]),
  ];
  const method =
    'Work back from the end. Where play stops with a winner, the rank is 0. Where the player to move can reach a win, it ' +
    'is one more than the lowest such rank. Where every move loses, it is one more than the highest.';
  return [writer.line(method, lines)];
}

function bestLine(writer: Writer, { starter, winner, length, moves, end }: StepOf<'line'>): Outline {
  const players = playersOf(starter);
  const winnerName =
    winner === 'draw' ? undefined : players[winner === (starter === 'right' ? 'right' : 'left') ? 0 : 1];
  const result = winnerName ? `${winnerName} wins ${length ? `in ${movesText(length)}` : 'at once'}` : 'it is a draw';
  const lines = moves.map((move, index) =>
    writer.line(`Move ${index + 1}: ${players[index % 2]} goes to ${writer.target(move)}.`),
  );
  const ending = {
    goal: winnerName ? `A goal is reached, and ${winnerName} wins.` : 'A goal makes it a draw.',
    'no-move': `${capitalised(players[moves.length % 2])} has no move, and ${winnerName} wins.`,
    repeats: 'This position has come before, with the same player to move, so play goes round for ever.',
    cut: 'The rest of the line is left out.',
  }[end];
  const heading =
    starter === 'either' ? `With best play ${result}:` : `When ${players[0]} starts, with best play ${result}:`;
  return writer.line(heading, [...lines, writer.line(ending)]);
}
