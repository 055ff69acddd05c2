// Winning moves are Bouton's, in misère play too. Kayles is won by leaving two equal rows, or by Guy's table.

import { describe, expect, it } from 'vitest';
import { leavesTyped, typableTerms } from '../../client/webview/views/typed-move.js';
import { formText } from '../../server/present/notation/data-text.js';
import { codeStyle } from '../../server/present/notation/style.js';
import { explore } from '../support/explore.js';

const written = (form) => formText(form, codeStyle(200));

/** Where the step leads when the match is replayed. */
const replayed = (game, step) => written(game.study({ kind: 'turn', side: 'right' }, [], { played: [step] }).form);

describe('the expert', () => {
  it.each([
    ['Nim(1000, 2000, 3000)', `Nim(1000, 2000, ${1000 ^ 2000})`],
    ['Nim(50_000_000, 7)', 'Nim(7, 7)'],
    ['Nim(3, 10**30)', 'Nim(3, 3)'],
    ['Marienbad(10**9, 1)', 'Marienbad(0, 1)'],
    ['game Few(n) { take 1..10**7 }\nFew(3 * 10**7)', `Few(${2 * (10 ** 7 + 1)})`],
    ['*1000000000 + Nim(5)', '*5 + Nim(5)'],
    ['Nim(10**9) + {1 | -1}', 'Nim(1000000000) + 1'],
    ['game Pile(n) { move self(n - k) for k in 1..n as "lift {k}" }\nPile(10**8, 2)', 'Pile(2, 2)'],
  ])('moves from %j to %s', (source, expected) => {
    const game = explore(source);
    const { move } = game.study({ kind: 'best-move', side: 'left' });
    expect([written(move.to), replayed(game, move.step)]).toEqual([expected, expected]);
  });

  it('moves in a vast heap that is lost', () => {
    const { winner, move } = explore('Nim(10**9, 10**9)').study({ kind: 'best-move', side: 'left' });
    expect([winner, written(move.to)]).toEqual(['right', 'Nim(999999999, 1000000000)']);
  });

  it('finds the few small heaps that win beside a partizan game, as plain search does', () => {
    for (const rest of ['↑', '↓', '↓*', '{*2 | -1}', '{0, *3 | *}', '{1 | *5}', '{*4 | *4, -1}', '±1', '1']) {
      for (const side of ['Left', 'Right']) {
        const other = side === 'Left' ? 'Right' : 'Left';
        const count = (list) => explore(`Nim(len(${list}))`).moves().form;
        const plain = `[G for G in options(Nim(70) + (${rest}), ${side}) if winner(G, ${other}) == ${side}]`;
        expect(count(`winning_moves(Nim(70) + (${rest}), ${side})`), `${rest} ${side}`).toEqual(count(plain));
      }
    }
  });
});

describe('a person', () => {
  const choicesIn = (game) => game.study({ kind: 'choices', side: 'left', scale: 1 });

  it('is offered every move of a small heap that stands after a vast one', () => {
    const { moves, isCut } = choicesIn(explore('Nim(10**9, 3)'));
    expect(isCut).toBe(true);
    expect(moves.slice(-3).map(({ to }) => written(to))).toEqual([2, 1, 0].map((left) => `Nim(1000000000, ${left})`));
  });

  it('is offered all 2,176 first moves of Amazons', () => {
    const rows = ['...x..x...', '..........', '..........', 'x........x', '..........'];
    const board = [...rows, ...rows.toReversed().map((row) => row.replaceAll('x', 'o'))].join('|');
    const { moves, isCut } = choicesIn(explore(`Amazons("${board}")`));
    expect([moves.length, isCut]).toEqual([2176, false]);
  });

  it.each([
    ['Nim(50_000_000)', 'take', '49999993', 'Nim(7)'],
    ['Nim(50_000_000)', 'take', '49,999,993', 'Nim(7)'],
    ['Nim(50_000_000)', 'leave', '1 000 000', 'Nim(1000000)'],
    ['Nim(10**30)', 'leave', '0', 'Nim(0)'],
    ['Nim(50_000_000)', 'take', '0', 'illegal'],
    ['Nim(50_000_000)', 'take', '50000001', 'illegal'],
    ['Nim(50_000_000)', 'take', '-1', 'illegal'],
    ['Nim(50_000_000)', 'leave', '5, 6', 'illegal'],
    ['Nim(50_000_000)', 'take', '1,5', 'unread'],
    ['Nim(50_000_000)', 'take', '', 'unread'],
    ['Nim(50_000_000)', 'take', '1e3', 'unread'],
    ['Subtraction[1..5000](10**9)', 'take', '5001', 'illegal'],
    ['*1000000000', 'leave', '3', '*3'],
    ['SubtractASquare(10**8)', 'take', '25_000_000', 'SubtractASquare(75000000)'],
    ['SubtractASquare(10**8)', 'take', '25_000_001', 'illegal'],
    ['Kayles(100_001)', 'leave', '50000, 50000', 'Kayles(50000, 50000)'],
    ['Kayles(100_001)', 'leave', '70000 + 29999', 'Kayles(29999, 70000)'],
    ['Wythoff(30000, 50000)', 'leave', '100,20100', 'Wythoff(100, 20100)'],
    ['Wythoff(30000, 50000)', 'leave', '100', 'unread'],
    ['FibonacciNim(10**5)', 'take', '30000', 'FibonacciNim(70000, 60000)'],
  ])('in %s types %s %j: %s', (source, way, text, expected) => {
    const game = explore(source);
    const leaves = leavesTyped(text, way, typableTerms(choicesIn(game), game)[0]);
    const move = leaves && game.study({ kind: 'move', step: { side: 'left', summand: 0, leaves } }).move;
    expect(leaves ? (move ? replayed(game, move.step) : 'illegal') : 'unread').toBe(expected);
  });
});
