// The expected winners follow from published results (Bouton for Nim and its misère form, Winning Ways, the articles of
// the IREM de La Réunion) or from copying and strategy stealing. The games are then played out against random moves.
import { describe, expect, it } from 'vitest';
import { explore } from '../support/explore.js';

const other = (side) => (side === 'left' ? 'right' : 'left');

function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** The expert against random moves, with a draw at the third repetition. */
function playOut(game, starter, expert, random, variation = undefined) {
  const [played, seen] = [[], new Map()];
  const study = (question) => game.study(question, [], { ...variation, played });
  for (let side = starter; ; side = other(side)) {
    const { over, key } = study({ kind: 'turn', side });
    if (over) return over.winner;
    seen.set(side + key, (seen.get(side + key) ?? 0) + 1);
    if (seen.get(side + key) === 3) return 'draw';
    const moves =
      side === expert ? [study({ kind: 'best-move', side }).move] : study({ kind: 'choices', side, scale: 1 }).moves;
    played.push(moves[random(moves.length)].step);
  }
}

const TRAP = 'graph Trap {\n  A -> B\n  B -> A, C\n  C -> B, D\n  D -> E\n  S -> B, A, D, C, E\n}\n';

describe('the expert never loses a won position in seeded random play', () => {
  it.each([
    ['Nim(3, 4, 5)', 'left', 'left'],
    ['Nim(1, 3, 5, 7)', 'left', 'right'],
    ['Subtraction[{1, 3, 4}](21)', 'right', 'left'],
    ['Kayles(11) + Nim(5)', 'right', 'right'],
    ['Wythoff(8, 13)', 'left', 'right'],
    ['Marienbad(1, 3, 5, 7)', 'left', 'right'],
    ['Marienbad(1, 1, 5)', 'left', 'left'],
    ['misere(Nim(1, 1, 1))', 'left', 'right'],
    ['Chomp([4, 4, 4])', 'right', 'right'],
    ['Domineering(grid(3, 3))', 'right', 'right'],
    ['Domineering(grid(3, 4))', 'left', 'right'],
    ['Clobber("xoxo|oxox") - Clobber("xoxo|oxox")', 'left', 'right'],
    ['{2 | -1} + HackenbushStalk("brr") + ↑', 'left', 'left'],
    ['Hex(grid(3, 3))', 'right', 'right'],
    ['DiagonalCapture("x.x|oxo|.o.")', 'left', 'left'],
    ['Northcott("x...o|x..o.")', 'right', 'right'],
    ['Northcott("x..o|x..o")', 'left', 'right'],
    [`${TRAP}Trap("S")`, 'left', 'left'],
  ])('%s, %s starts', (source, starter, winner) => {
    const game = explore(source);
    expect(game.study({ kind: 'best-move', side: starter }).winner).toBe(winner);
    const random = seeded(2026);
    expect(Array.from({ length: 12 }, () => playOut(game, starter, winner, random))).toEqual(Array(12).fill(winner));
  });

  it('under the convention that the panel sets', () => {
    const random = seeded(7);
    expect(playOut(explore('Nim(1, 1, 1)'), 'left', 'right', random, { misere: true })).toBe('right');
    expect(playOut(explore('Marienbad(1, 1, 1)'), 'left', 'left', random, { misere: false })).toBe('left');
  });

  it.each([
    ['TicTacToe(grid(3, 3))', 'left', 'right'],
    ['TicTacToe(grid(3, 3))', 'left', 'left'],
    ['DiagonalCapture("x.x|oxo|.o.")', 'right', 'right'],
  ])('nor a drawn one: %s, %s starts, as %s', (source, starter, expert) => {
    const [game, random] = [explore(source), seeded(11)];
    expect(Array.from({ length: 10 }, () => playOut(game, starter, expert, random))).not.toContain(other(expert));
  });
});

describe('a turn', () => {
  const turn = (source, side = 'left') => explore(source).study({ kind: 'turn', side });

  it('tells how play has stopped', () => {
    expect(turn('Nim(0)').over).toEqual({ winner: 'right', by: 'no-move' });
    expect(turn('Marienbad(0)').over).toEqual({ winner: 'left', by: 'no-move' });
    expect(turn('TicTacToe("ooo|xx.|x..")').over).toEqual({ winner: 'right', by: 'goal' });
    expect(turn('Domineering(grid(2, 1))').over).toBeUndefined();
  });

  it('has one key for a position, whatever the order of its summands', () => {
    expect(turn('Nim(1, 2, 0)').key).toBe(turn('Nim(2) + Nim(1)').key);
    expect(turn('Nim(1, 2)').key).not.toBe(turn('Nim(1, 3)').key);
  });

  it('gives the graph under a token, with its owners and goals', () => {
    const { graphs } = turn('graph G {\n  left A -> B\n  B -- C\n  right A -> C\n  right wins at C\n}\nG("A")');
    expect(graphs[0].vertices.map(({ vertex, goalOf }) => [vertex.value, goalOf])).toEqual([
      ['A', undefined],
      ['B', undefined],
      ['C', 'right'],
    ]);
    expect(graphs[0].arcs.map(({ from, to, side }) => `${from}${to} ${side}`).sort()).toEqual([
      '01 left',
      '02 right',
      '12 both',
      '21 both',
    ]);
  });
});
