// What is expected is read from the rules as their comments and the books state them.
import { describe, expect, it } from 'vitest';
import { ofClass, pictureOf, textsOf } from '../draw/figures.js';
import { explore } from '../support/explore.js';

const traitsOf = (source, variation = undefined) =>
  explore(source).study({ kind: 'traits' }, [], variation).rulesets[0];

const bar = (guard, more = '') => `# Picture: bar
game Bar(rows: [Int]) {
  move self([(if i < r then rows[i] else min(rows[i], c)) for i in indices(rows)])
    for r in indices(rows), c in 0..rows[r] - 1 if ${guard}
  ${more}
}
Bar([3, 3])`;

describe('poison', () => {
  it.each([
    ['Chomp([5, 5, 5])', true],
    ['Chomp([12] * 12)', true],
    ['Chomp([1])', true],
    ['Chomp([2, 2]) + Nim(1)', true],
    [bar('r + c > 0'), true],
    [bar('true', 'misere'), true],
    [bar('true', 'next wins if rows[0] == 0'), true],
    [bar('true'), false],
    [bar('c > 0'), false],
    [`${bar('true', 'misere')} + Bar([2])`, false],
    ['misere(Chomp([3, 3]))', false],
    ['Chomp([0])', false],
  ])('in %j: %s', (source, expected) => expect(traitsOf(source).hasPoison).toBe(expected));

  it('goes with the convention of the panel, and is drawn on one square', () => {
    expect(traitsOf('Chomp([3, 3])', { misere: true }).hasPoison).toBe(false);
    const figure = pictureOf('Chomp([3, 3])', { size: 'small' });
    expect([ofClass(figure, 'poison', 'square').length, ofClass(figure, 'chocolate').length]).toEqual([1, 5]);
    expect(ofClass(pictureOf('Cutcake(2, 2)'), 'poison')).toEqual([]);
  });
});

const spans = (piece, line, size) =>
  `any(len({${line} for (r, c) in chain}) == ${size}(b) for chain in groups(b, "${piece}", orthogonal))`;
const board = (...goals) =>
  `game G(b: Board) {\n  left move "." -> "x"\n  right move "." -> "o"\n  ${goals.join('\n  ')}\n}\nG(grid(3, 4))`;

describe('the sides to join', () => {
  it.each([
    ['Hex(grid(3, 3))', 'rows', 'columns'],
    ['Hex("xo.|...")', 'rows', 'columns'],
    [board(`left wins if ${spans('x', 'c', 'cols')}`, `right wins if ${spans('o', 'r', 'rows')}`), 'columns', 'rows'],
    [board(`left wins if ${spans('x', 'c', 'cols')}`), 'columns', undefined],
    [
      board(`right wins if ${spans('x', 'r', 'rows')}`, `left wins if ${spans('o', 'c', 'cols')}`),
      undefined,
      undefined,
    ],
    [board('left wins if has(b, "xxx", vertical)'), undefined, undefined],
    ['TicTacToe(grid(3, 3))', undefined, undefined],
    ['# Picture: hexagons\ngame G(b: Board) { move "." -> "x" }\nG(grid(3, 3))', undefined, undefined],
  ])('in %j are %s and %s', (source, left, right) => {
    const { crosses } = traitsOf(source);
    expect([crosses?.left, crosses?.right]).toEqual([left, right]);
  });

  it("are drawn above and below for Hex's Left, and beside for Right", () => {
    const names = ofClass(pictureOf('Hex(grid(4, 4))'), 'owner');
    const [top, bottom, west, east] = names.map(({ attributes }) => attributes);
    expect(names.flatMap(({ children }) => children)).toEqual(['Left', 'Left', 'Right', 'Right']);
    expect([top.y < west.y, east.y < bottom.y, west.x < top.x, bottom.x < east.x]).toEqual([true, true, true, true]);
  });
});

/** Both players sow up their own list and then up the other, with or without a store of their own between the two. */
const ring = (store, way = 1) => `def got(seeds, far, size) = (seeds + (size - far mod size) mod size) // size
def own(a: [Int], i) = [(if j == i then 0 else a[j]) + got(a[i], ${way} * (j - i), 6 + ${store}) for j in 0..2]
def other(a: [Int], b: [Int], i) = [b[j] + got(a[i], ${way} * (3 + ${store} + j - i), 6 + ${store}) for j in 0..2]
def kept(a: [Int], i) = ${store} * got(a[i], 3 - i, 7)
game Ring(south: [Int], north: [Int], s, n) {
  left move self(own(south, i), other(south, north, i), s + kept(south, i), n) for i in 0..2 if south[i] > 0
  right move self(other(north, south, i), own(north, i), s, n + kept(north, i)) for i in 0..2 if north[i] > 0
}
Ring([1, 2, 3], [4, 5, 6], 7, 8)`;

describe('sowing', () => {
  it("in the library's Mancala passes both stores, with each player going up their own list", () => {
    expect(traitsOf('Mancala([0, 0, 2, 0], [0, 0, 0, 3])').pits).toEqual({
      isFarRowReversed: false,
      headings: { left: 'east', right: 'east' },
      stores: [{ end: 'west' }, { end: 'east' }],
    });
  });

  it('as in Kalah goes anticlockwise, and each store shows its seeds', () => {
    expect(traitsOf(ring(1)).pits).toEqual({
      isFarRowReversed: true,
      headings: { left: 'east', right: 'west' },
      stores: [
        { end: 'west', part: 3 },
        { end: 'east', part: 2 },
      ],
    });
    const counts = ofClass(pictureOf(ring(1)), 'code', 'value').sort(
      (one, other) => one.attributes.x - other.attributes.x,
    );
    expect(counts.flatMap(({ children }) => children).join('')).toBe('81625347');
  });

  it('has no store where no seed leaves the pits, and may go clockwise', () => {
    expect(traitsOf(ring(0)).pits).toMatchObject({ headings: { left: 'east', right: 'west' }, stores: [] });
    expect(traitsOf(ring(0, -1)).pits).toMatchObject({ headings: { left: 'west', right: 'east' }, stores: [] });
  });

  it.each([
    'game G(a: [Int], b: [Int]) { move self(replace(a, i, 0), b) for i in indices(a) if a[i] > 0 }\nG([1, 2], [3, 4])',
    'game G(a: [Int], b: [Int]) { move self(replace(a, 0, a[0] - 1), b) if a[0] > 0 }\nG([1, 2], [3, 4])',
    'game G(a: [Int], b: [Int]) { end if true }\nG([1, 2], [3, 4])',
  ])('is not drawn for %j', (source) => {
    const figure = pictureOf(source);
    expect([ofClass(figure, 'pit').length, ofClass(figure, 'store'), ofClass(figure, 'course')]).toEqual([4, [], []]);
  });

  it('is drawn with its stores and the way of each player', () =>
    expect(textsOf(pictureOf('Mancala([1, 1], [1, 1])'))).toEqual(
      expect.arrayContaining(['store', 'Left sows', 'Right sows']),
    ));
});
