import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../client/webview/match.js';
import { endingText } from '../../client/webview/views/play-text.js';
import { explore } from '../support/explore.js';

const TEN = [...Array(10).keys()];
const against = (opponent, changes = {}) => new Match({ opponent, side: 'left', machineStarts: false, ...changes });
const through = (match, ...keys) =>
  keys.reduce((played, key) => played.play({ key }, { step: { side: played.mover } }, ''), match);

describe('a match', () => {
  it.each([
    ['expert', 'left', false, 'left', false],
    ['expert', 'left', true, 'right', true],
    ['beginner', 'right', false, 'right', false],
    ['master', 'right', true, 'left', true],
    ['friend', 'right', true, 'right', false],
  ])('against the %s, as %s, with machineStarts %s, is started by %s', (opponent, side, machineStarts, ...expected) => {
    const match = against(opponent, { side, machineStarts });
    expect([match.mover, match.isMachinesTurn]).toEqual(expected);
    expect(through(match, 'a').mover).not.toBe(match.mover);
  });

  it.each([
    ['beginner', [7, 7, 7, 7]],
    ['master', [2, 7, 2, 7]],
    ['expert', [2, 2, 2, 2]],
  ])('has the %s play the best move (2) or a random one (7) so: %j', (opponent, expected) => {
    const turns = [1, 3, 5, 7].map((length) => through(against(opponent), ...'abcdefg'.slice(0, length)));
    expect(turns.map((match) => match.machineMove(TEN, 2, () => 0.75))).toEqual(expected);
  });

  it('has the expert make no move while its best is unknown', () => {
    expect(through(against('expert'), 'a').machineMove(TEN, undefined, () => 0.5)).toBeUndefined();
  });

  it('is drawn at the third coming of a position with the same player to move, and not before', () => {
    const endingAfter = (keys) => through(against('friend'), ...keys).ending({ key: 'a' });
    expect(endingAfter('ab')).toBeUndefined();
    expect(endingAfter('abcabc')).toBeUndefined();
    expect(endingAfter('abab')).toEqual({ winner: 'draw', by: 'repetition' });
    expect(
      through(against('friend'), ...'abab')
        .undo()
        .undo()
        .ending({ key: 'a' }),
    ).toBeUndefined();
  });

  it('undoes one move between friends, and else back to the user’s turn', () => {
    const left = (match, keys) => through(match, ...keys).undo().moves.length;
    const second = against('expert', { machineStarts: true });
    expect([left(against('friend'), 'abcd'), left(against('expert'), 'abcd'), left(against('expert'), 'abc')]).toEqual([
      3, 2, 2,
    ]);
    expect([left(second, 'abc'), left(second, 'a'), through(second, 'a').canUndo]).toEqual([1, 1, false]);
  });

  it('goes on at another level, and starts again with other sides', () => {
    const changes = [{ opponent: 'beginner' }, { opponent: 'friend' }, { side: 'right' }, { machineStarts: true }];
    expect(changes.map((change) => through(against('expert'), ...'ab').with(change).moves.length)).toEqual([
      2, 0, 0, 0,
    ]);
  });

  it('from an edited board starts with whoever was to move, until the user says who starts', () => {
    const [friends, machine] = ['friend', 'expert'].map(
      (opponent) => new Match(against(opponent).settings, [], 'right'),
    );
    expect([friends.mover, through(friends, 'a').mover, through(friends, 'a').restart().mover]).toEqual([
      'right',
      'left',
      'right',
    ]);
    expect([machine.isMachinesTurn, machine.with({ opponent: 'master' }).isMachinesTurn]).toEqual([true, true]);
    expect([friends.with({ side: 'left' }).mover, machine.with({ machineStarts: false }).mover]).toEqual([
      'left',
      'left',
    ]);
  });

  it.each([
    ['expert', 'left', 'no-move', true, 'You win. The machine has no move left.'],
    [
      'expert',
      'right',
      'no-move',
      true,
      'The machine wins. The machine has no move left, and in misère play that wins.',
    ],
    ['friend', 'left', 'no-move', true, 'The first player wins. The second player has no move left.'],
    ['friend', 'left', 'goal', false, 'Left wins. The goal is reached.'],
    ['friend', 'draw', 'repetition', false, 'It is a draw. The same position has come for the third time.'],
  ])('against the %s, won by %s through %s, ends in words', (opponent, winner, by, impartial, text) => {
    expect(endingText(through(against(opponent), 'a'), { winner, by }, impartial)).toBe(text);
  });
});

// Bouton for the two Nims, Wythoff's pairs, Winning Ways for Domineering; the token need only step from b to the end.
describe.each([
  ['Nim(3, 4, 5)', true],
  ['misere(Nim(1, 3, 5, 7))', false],
  ['Wythoff(4, 7)', false],
  ['Domineering(grid(3, 3))', true],
  ['graph G {\n  a -> b\n  b -> c, end\n  c -> a, b\n}\nG("b")', true],
])('the expert in %j', (source, machineStarts) => {
  it('wins against any play', () => {
    const game = explore(source);
    const winnerAgainst = (choices) => {
      for (let match = against('expert', { machineStarts }); ; ) {
        const side = match.mover;
        const study = (question) => game.study({ ...question, side }, [], { played: match.steps });
        const turn = study({ kind: 'turn' });
        const ending = match.ending(turn);
        if (ending) return ending.winner;
        const { moves } = study({ kind: 'choices', scale: 1 });
        const move = match.isMachinesTurn
          ? match.machineMove(moves, study({ kind: 'best-move' }).move, Math.random)
          : moves[choices.next().value % moves.length];
        match = match.play(turn, move, '');
      }
    };
    const wins = fc.property(fc.infiniteStream(fc.nat(999)), (choices) => winnerAgainst(choices) === 'right');
    fc.assert(wins, { seed: 5, numRuns: 12 });
  });
});
