// Small parts that many figures share.

import { drawLabel, type LabelStyle } from './label.js';
import { type Figure, figure, flow, group, type Point, type Shape, shape } from './shape.js';

/** A sample of a mark, drawn around the origin in a box of 24 by 16, and what it means. */
export type LegendEntry = readonly [sample: readonly Shape[], meaning: string];

const HEADING: LabelStyle = { size: 15, font: 'code', className: 'value', columns: 60 };
const LEGEND_GAP = 16;

/** One line, whose middle is at the height `y`. Its classes name its font: `code` or `words`. */
export function text(
  content: string,
  { x, y }: Point,
  size: number,
  classes: string,
  anchor: 'start' | 'middle' | 'end' = 'middle',
): Shape {
  return shape('text', { class: classes, 'font-size': size, 'text-anchor': anchor, x, y: y + 0.35 * size }, content);
}

export function textWidth(content: string, size: number, font: LabelStyle['font'] = 'code'): number {
  return drawLabel(content, { size, font, className: '', columns: Number.POSITIVE_INFINITY }).width;
}

/** For a path's data, where it is not rounded on the way out. */
export function at({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

export function line(classes: string, ...points: readonly Point[]): Shape {
  return shape('path', { class: classes, d: `M${points.map(at).join('L')}` });
}

/** The tip is at `tip`, and it points away from `from`. */
export function arrowhead(classes: string, from: Point, tip: Point, size: number): Shape {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + size * Math.cos(angle + turn),
    y: tip.y + size * Math.sin(angle + turn),
  });
  return shape('path', { class: `arrowhead ${classes}`, d: `M${at(tip)}L${at(barb(0.42))}L${at(barb(-0.42))}z` });
}

export function heading(content: string): Figure {
  return drawLabel(content, HEADING);
}

/** A sentence, wrapped to about this width. */
export function remark(content: string, width: number): Figure {
  const columns = Math.max(58, Math.floor(width / 7));
  return drawLabel(content, { size: 12, font: 'words', className: 'remark', columns });
}

export function remarks(contents: readonly (string | undefined | false)[], width: number): Figure[] {
  return contents.flatMap((content) => (content ? remark(content, width) : []));
}

export function legend(width: number, entries: readonly (LegendEntry | undefined | false)[]): Figure {
  const items = entries.flatMap((entry) => {
    if (!entry) return [];
    const [sample, meaning] = entry;
    const x = sample.length > 0 ? 30 : 0;
    const words = text(meaning, { x, y: 8 }, 11, 'words caption', 'start');
    return [figure(x + textWidth(meaning, 11, 'words'), 16, group({ transform: 'translate(12 8)' }, sample), words)];
  });
  return flow(items, Math.max(width, 320), LEGEND_GAP, 4);
}

export function lineSample(classes: string): Shape[] {
  return [line(classes, { x: -12, y: 0 }, { x: 12, y: 0 })];
}

export function boxSample(classes: string, radius: number = 2): Shape[] {
  return [shape('rect', { class: classes, x: -10, y: -7, width: 20, height: 14, rx: radius })];
}

/** The greatest of these sizes, or `least`. */
export function greatest<Item>(items: readonly Item[], sizeOf: (item: Item) => number, least: number = 0): number {
  return items.reduce((most, item) => Math.max(most, sizeOf(item)), least);
}
