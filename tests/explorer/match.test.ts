import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Match } from '../../client/webview/match.js';
import { endingText } from '../../client/webview/views/play-text.js';
import { formText } from '../../server/present/notation.js';
import { explore } from '../support/explore.js';

const against = (opponent, changes = {}) => new Match({ opponent, side: 'left', machineStarts: false, ...changes });
const through = (match, ...keys) => keys.reduce((played, key) => played.play({ key }, 0), match);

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
    expect(turns.map((match) => match.machineMove(10, { index: 2 }, () => 0.75))).toEqual(expected);
  });

  it('has the expert make no move while its best is unknown', () => {
    expect(through(against('expert'), 'a').machineMove(10, undefined, () => 0.5)).toBeUndefined();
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

it('the expert finds a winning move that is too far down to be listed', () => {
  const game = explore('Nim(1000, 2000, 3000)');
  const { index } = game.study({ kind: 'best-move', side: 'left' });
  expect(index).toBeGreaterThan(game.moves().left.moves.length);
  const { form } = game.study({ kind: 'turn', side: 'right' }, [{ side: 'left', index }]);
  expect(formText(form, { ascii: false, maxLength: 80 })).toBe(`Nim(1000, 2000, ${1000 ^ 2000})`);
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
        const { mover: side, path } = match;
        const turn = game.study({ kind: 'turn', side }, path);
        const ending = match.ending(turn);
        if (ending) return ending.winner;
        const count = game.moves(path)[side].moves.length;
        const index = match.isMachinesTurn
          ? match.machineMove(count, game.study({ kind: 'best-move', side }, path), Math.random)
          : choices.next().value % count;
        match = match.play(turn, index);
      }
    };
    const wins = fc.property(fc.infiniteStream(fc.nat(999)), (choices) => winnerAgainst(choices) === 'right');
    fc.assert(wins, { seed: 5, numRuns: 12 });
  });
});
