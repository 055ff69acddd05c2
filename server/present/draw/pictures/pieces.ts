// What stands on a cell. Each piece shows its symbol or has a shape of its own, so that no colour is needed.
import type { SideName } from '../../../protocol/data.js';
import { at, text } from '../marks.js';
import { group, type Point, type Shape, shape } from '../shape.js';
import type { Scene } from './picture.js';

/** Draws a symbol other than `.` and `#` around the middle of a cell of this size. */
export type PieceDrawer = (symbol: string, middle: Point, cell: number, scene: Scene) => Shape[];

function ownerOf(symbol: string, { pieces }: Scene): SideName | undefined {
  const { left, right } = pieces?.left ? pieces : { left: 'xT', right: 'oF' };
  return left.includes(symbol) ? 'left' : right.includes(symbol) ? 'right' : undefined;
}

function cross({ x, y }: Point, arm: number, classes: string): Shape {
  const stroke = (slope: number): string =>
    `M${at({ x: x - arm, y: y - slope * arm })}L${at({ x: x + arm, y: y + slope * arm })}`;
  return shape('path', { class: classes, 'stroke-width': arm / 1.8, d: stroke(1) + stroke(-1) });
}

export const drawStone: PieceDrawer = (symbol, middle, cell, scene) => {
  const [cx, cy] = [middle.x, middle.y];
  const owner = ownerOf(symbol, scene) ?? 'neutral';
  const disc = shape('circle', { class: `stone ${owner}`, cx, cy, r: 0.38 * cell });
  if (symbol === 'o') {
    const [r, width] = scene.large ? [0.32, 0.12] : [0.28, 0.14];
    return [shape('circle', { class: `ring ${owner}`, 'stroke-width': width * cell, cx, cy, r: r * cell })];
  }
  if (symbol === 'x') {
    return scene.large
      ? [disc, cross(middle, 0.14 * cell, `cross on ${owner}`)]
      : [cross(middle, 0.24 * cell, `cross ${owner}`)];
  }
  if (!scene.large) return [text(symbol, middle, 0.75 * cell, `code value owner ${owner}`)];
  return [disc, text(symbol, middle, 0.46 * cell, `code value on ${owner}`)];
};

/** Seen from the side, in a cell of 100 around the origin: a toad faces east and a frog west. */
export const drawToad: PieceDrawer = (symbol, middle, cell, scene) => {
  if (symbol !== 'T' && symbol !== 'F') return drawStone(symbol, middle, cell, scene);
  const [owner, facing] = symbol === 'T' ? ['left', 1] : ['right', -1];
  const body = 'M-36 34C-50 8-30-20 0-24C2-42 26-42 28-24C40-20 46-12 44-6C40 4 30 8 25 14L26 28L38 34Z';
  const eye = [
    shape('circle', { class: 'eye', cx: 16, cy: -26, r: 6 }),
    shape('circle', { class: `stone ${owner}`, cx: 17.5, cy: -26, r: 3 }),
  ];
  const transform = `translate(${at(middle)}) scale(${(facing * cell) / 100} ${cell / 100})`;
  const flank = { x: middle.x - facing * 0.05 * cell, y: middle.y + 0.08 * cell };
  return [
    group({ transform }, shape('path', { class: `stone ${owner}`, d: body }), scene.large && eye),
    text(symbol, flank, 0.44 * cell, `code value on ${owner}`),
  ];
};

/** Upright, and nearly two cells tall. */
export const drawDomino: PieceDrawer = (symbol, middle, cell, scene) => {
  const owner = ownerOf(symbol, scene) ?? 'both';
  const box = { x: middle.x - 0.34 * cell, y: middle.y - 0.85 * cell, width: 0.68 * cell, height: 1.7 * cell };
  return [
    shape('rect', { class: `stone ${owner}`, ...box, rx: cell / 8 }),
    text(symbol, middle, 0.66 * cell, `code value on ${owner}`),
  ];
};
