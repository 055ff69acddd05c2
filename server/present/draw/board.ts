import type { BoardData } from '../../protocol/data.js';
import { type Figure, type Shape, shape } from './shape.js';

const LARGEST_CELL = 18;
const SMALLEST_CELL = 7;
const USUAL_EXTENT = 110;

/** Cells that differ from those of `before`, a board of the same size, are outlined: they show the move just made. */
export function drawBoard(board: BoardData, before?: BoardData): Figure {
  const [rows, columns] = [board.rows.length, board.rows[0]?.length ?? 0];
  const cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, Math.floor(USUAL_EXTENT / Math.max(rows, columns))));
  const [width, height] = [columns * cell, rows * cell];
  const earlier = before?.rows.length === rows && before.rows[0]?.length === columns ? before : board;
  const changed = (r: number, c: number): boolean => board.rows[r]?.[c] !== earlier.rows[r]?.[c];

  const pieces: Shape[] = [];
  let outline = '';
  for (const [r, symbols] of board.rows.entries()) {
    for (const [c, symbol] of symbols.entries()) {
      const [x, y] = [c * cell, r * cell];
      pieces.push(...drawSymbol(symbol, x, y, cell));
      if (!changed(r, c)) continue;
      if (!changed(r - 1, c)) outline += `M${x} ${y}h${cell}`;
      if (!changed(r + 1, c)) outline += `M${x} ${y + cell}h${cell}`;
      if (!changed(r, c - 1)) outline += `M${x} ${y}v${cell}`;
      if (!changed(r, c + 1)) outline += `M${x + cell} ${y}v${cell}`;
    }
  }
  const across = Array.from({ length: rows + 1 }, (_, r) => `M0 ${r * cell}h${width}`);
  const down = Array.from({ length: columns + 1 }, (_, c) => `M${c * cell} 0v${height}`);
  const grid = shape('path', { class: 'grid', d: [...across, ...down].join('') });
  const marks = outline ? [shape('path', { class: 'changed', d: outline })] : [];
  return { width, height, shapes: [shape('g', { class: 'board' }, ...pieces, grid, ...marks)] };
}

/** A stone looks like its symbol, a cross or a ring, so that no colour is needed to tell the two apart. */
function drawSymbol(symbol: string, x: number, y: number, cell: number): Shape[] {
  const [cx, cy] = [x + cell / 2, y + cell / 2];
  switch (symbol) {
    case '.':
      return [];
    case '#':
      return [shape('rect', { class: 'wall', x, y, width: cell, height: cell })];
    case 'x': {
      const arm = Math.round(cell * 2.4) / 10;
      const d = `M${cx - arm} ${cy - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
      return [shape('path', { class: 'cross', 'stroke-width': cell / 7, d })];
    }
    case 'o':
      return [shape('circle', { class: 'ring', 'stroke-width': cell / 7, cx, cy, r: Math.round(cell * 2.8) / 10 })];
    default: {
      const centred = { 'text-anchor': 'middle', 'dominant-baseline': 'central' };
      return [shape('text', { class: 'code symbol', 'font-size': cell * 0.75, ...centred, x: cx, y: cy }, symbol)];
    }
  }
}
