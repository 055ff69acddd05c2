import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawBoard } from '../../server/present/draw/board.js';
import { drawLabel } from '../../server/present/draw/label.js';
import { drawPosition } from '../../server/present/draw/position.js';
import { layOutTree } from '../../server/present/draw/tree-layout.js';

const style = { ascii: false, maxLength: 80 };
const board = (text) => ({ rows: text.split('|').map((row) => [...row]) });
const all = (shapes) => shapes.flatMap((one) => (typeof one === 'string' ? [] : [one, ...all(one.children)]));
const ofClass = (figure, name) => all(figure.shapes).filter((one) => one.attributes.class === name);
const texts = (figure) => all(figure.shapes).flatMap((one) => (one.tag === 'text' ? one.children : []));
const position = (name, text, negated = false) => ({
  kind: 'position',
  negated,
  ruleset: { name, settings: [] },
  state: [{ kind: 'board', value: board(text) }],
});
const sum = (...terms) => ({ misere: false, terms });

describe('the layout of a tree', () => {
  const size = fc.integer({ min: 10, max: 200 });
  const subtree = (depth, side) => {
    const some = (mover) => fc.array(subtree(depth - 1, mover), { maxLength: 3 });
    const children =
      depth === 0
        ? fc.constant([])
        : fc.oneof(
            some('both'),
            fc.tuple(some('left'), some('right')).map((sides) => sides.flat()),
          );
    return fc.record({ width: size, height: size, side: fc.constant(side), children });
  };

  it("puts Left's options to the left and Right's to the right, and no box on another", () => {
    const property = fc.property(subtree(3, 'both'), (root) => {
      const nodes = layOutTree(root, (item) => item.children);
      const misplaced = nodes.filter(
        ({ item, x, parent }) => (item.side === 'left' && x >= parent.x) || (item.side === 'right' && x <= parent.x),
      );
      const overlapping = nodes.filter((one, index) =>
        nodes.slice(0, index).some((other) => {
          const across = Math.abs(one.x - other.x) < (one.item.width + other.item.width) / 2;
          return across && one.y < other.y + other.item.height && other.y < one.y + one.item.height;
        }),
      );
      expect([misplaced.length, overlapping.length]).toEqual([0, 0]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('pictures', () => {
  it('draws each symbol of a board in its cell', () => {
    const figure = drawBoard(board('x.o|#T.'));
    const cell = figure.width / 3;
    expect(figure.height).toBe(2 * cell);
    expect(ofClass(figure, 'ring')).toMatchObject([{ attributes: { cx: 2.5 * cell, cy: cell / 2 } }]);
    expect(ofClass(figure, 'wall')).toMatchObject([{ attributes: { x: 0, y: cell } }]);
    expect(ofClass(figure, 'cross')).toHaveLength(1);
    expect(texts(figure)).toEqual(['T']);
  });

  it('outlines a domino that was just placed by its six outer edges', () => {
    const [outline] = ofClass(drawBoard(board('#.|#.'), board('..|..')), 'changed');
    expect(outline.attributes.d.match(/M/g)).toHaveLength(6);
    expect(ofClass(drawBoard(board('#.|#.'), board('...')), 'changed')).toEqual([]);
  });

  it('keeps the signs of a sum, and names any ruleset that is not the one being studied', () => {
    const subject = sum(position('Clobber', 'xo'));
    const figure = drawPosition(sum(position('Clobber', 'xo'), position('Konane', 'xo', true)), style, { subject });
    expect(ofClass(figure, 'board')).toHaveLength(2);
    expect(texts(figure)).toEqual(['-', 'Konane']);
  });

  it('wraps a label without losing a character', () => {
    const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 60 }), (text) => {
      const lines = texts(drawLabel(text, { size: 10, font: 'code', className: '', columns: 9 }));
      expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(lines.filter((line) => [...line].length > 18)).toEqual([]);
    });
    fc.assert(property, { seed: 2 });
  });
});
