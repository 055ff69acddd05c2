// Strips and boards, of squares or of hexagons.

import type { BoardData } from '../../../protocol/data.js';
import { at, line } from '../marks.js';
import { type Drawn, type Figure, figure, group, type Point, type Shape, shape } from '../shape.js';
import { boardGestures, type Change, cellSpot, changesBetween, isPiece, topplingGestures } from './board-gestures.js';
import { type PictureMaker, range, type Scene, type State } from './picture.js';
import { drawDomino, drawStone, drawToad, type PieceDrawer } from './pieces.js';
import { withShores } from './shores.js';

const MOST_CELLS = 2500;
const CELL = { small: { most: 18, least: 7, extent: 110 }, large: { most: 56, least: 26, extent: 560 } };

/** Where the cells lie, for cells of size 1. */
interface Tiling {
  middle(row: number, column: number): Point;
  /** Around the middle. */
  readonly corners: readonly Point[];
  readonly isRuled: boolean;
}

function rectangles(height: number, isRuled: boolean): Tiling {
  const corners = [-1, 1, 1, -1].map((side, index) => ({ x: side / 2, y: ((index < 2 ? -1 : 1) * height) / 2 }));
  return { middle: (row, column) => ({ x: column + 0.5, y: (row + 0.5) * height }), corners, isRuled };
}

/** Each row lies half a cell to the right of the one above, so that (-1, 1) and (1, -1) are steps to neighbours. */
const HEXAGONS: Tiling = {
  middle: (row, column) => ({ x: column + row / 2 + 0.5, y: (1 + 1.5 * row) / Math.sqrt(3) }),
  corners: range(6).map((index) => ({
    x: Math.sin((index * Math.PI) / 3) / Math.sqrt(3),
    y: Math.cos((index * Math.PI) / 3) / Math.sqrt(3),
  })),
  isRuled: true,
};
const SQUARES = rectangles(1, true);
const SHELVES = rectangles(1.9, false);

/** The one board of a state, if it has any cells. */
export function boardIn(state: State): BoardData | undefined {
  const boards = state.flatMap((part) => (part.kind === 'board' ? [part.value] : []));
  return boards.length === 1 && boards[0].rows[0]?.length > 0 ? boards[0] : undefined;
}

function boardPicture(tiling: Tiling, drawPiece: PieceDrawer): PictureMaker {
  return (state, read) => {
    const board = boardIn(read(state));
    if (!board || board.rows.length * board.rows[0].length > MOST_CELLS) return undefined;
    return {
      shows: read(state).filter((part) => part.kind === 'board'),
      draw: (scene) => {
        const earlier = scene.history.flatMap((before) => boardIn(read(before)) ?? []);
        const moves = earlier.map((before, index) => changesBetween(before, earlier[index + 1] ?? board));
        return drawBoard(board, moves, tiling, drawPiece, scene);
      },
      gestures: (results, side) =>
        results.map((states) => {
          const changes = changesBetween(board, states.length === 1 ? boardIn(read(states[0])) : undefined);
          return tiling === SHELVES ? topplingGestures(board, changes, side) : boardGestures(changes);
        }),
    };
  };
}

export const BOARD_PICTURES = {
  stones: boardPicture(SQUARES, drawStone),
  toads: boardPicture(SQUARES, drawToad),
  dominoes: boardPicture(SHELVES, drawDomino),
  hexagons: boardPicture(HEXAGONS, drawStone),
};

/** `moves` holds the changes that each move of the game has made. The last move's cells are shaded and outlined. */
function drawBoard(
  { rows }: BoardData,
  moves: readonly (readonly Change[])[],
  tiling: Tiling,
  drawPiece: PieceDrawer,
  scene: Scene,
): Figure {
  const { most, least, extent } = CELL[scene.large ? 'large' : 'small'];
  const fitting = Math.max(least, Math.min(most, Math.floor(extent / Math.max(rows.length, rows[0].length))));
  const size = tiling === SHELVES ? Math.ceil(0.7 * fitting) : fitting;
  const middle = (row: number, column: number): Point => {
    const { x, y } = tiling.middle(row, column);
    return { x: x * size, y: y * size };
  };
  const cornersOf = (row: number, column: number): Point[] => {
    const { x, y } = middle(row, column);
    return tiling.corners.map((corner) => ({ x: x + corner.x * size, y: y + corner.y * size }));
  };
  const outline = (row: number, column: number): string => `M${cornersOf(row, column).map(at).join('L')}z`;

  const tiles = tiling === SQUARES ? moves.filter((move) => isDomino(move, rows)) : [];
  const tiled = new Set(tiles.flat().map(cellSpot));
  const cells = rows.flatMap((symbols, row) => symbols.map((symbol, column) => ({ row, column, symbol })));
  const path = (classes: string, some: readonly Pick<Change, 'row' | 'column'>[]): Drawn =>
    some.length > 0 &&
    shape('path', { class: classes, d: some.map(({ row, column }) => outline(row, column)).join('') });
  const last = moves.at(-1) ?? [];
  const far = cornersOf(rows.length - 1, rows[0].length - 1);
  const [width, height] = [Math.max(...far.map(({ x }) => x)), Math.max(...far.map(({ y }) => y))];
  const floors = rows.map((_, row) => (row + 1) * (height / rows.length) - 0.1 * size);
  const walls = cells.filter((cell) => cell.symbol === '#' && !tiled.has(cellSpot(cell)));
  const pieces = cells.filter(({ symbol }) => isPiece(symbol));
  const drawn = group({ class: 'board' }, [
    path('changed', last),
    path('wall', walls),
    tiling.isRuled ? path('grid', cells) : floors.map((y) => line('ground', { x: 0, y }, { x: width, y })),
    tiles.map(([one, other]) => drawTile(middle(one.row, one.column), middle(other.row, other.column), size)),
    pieces.map(({ row, column, symbol }) => drawPiece(symbol, middle(row, column), size, scene)),
    tiling.isRuled && rim(last.map(({ row, column }) => cornersOf(row, column))),
  ]);
  const spots = (scene.large ? cells : []).map(({ row, column, symbol }) => {
    const content = symbol === '.' ? scene.say('draw.empty') : symbol === '#' ? scene.say('draw.wall') : symbol;
    const label = scene.say('draw.cell', { row: row + 1, column: column + 1, content });
    return scene.spot(cellSpot({ row, column }), label, shape('path', { d: outline(row, column) }));
  });
  const board = figure(width, height, drawn, group({}, spots));
  return withShores(board, { rows: rows.length, columns: rows[0].length, cornersOf, middle }, scene);
}

/** A move that did nothing but fill two cells side by side, which are still filled. */
function isDomino(move: readonly Change[], rows: BoardData['rows']): boolean {
  const isFilled = move.every(({ row, column, from, to }) => from === '.' && to === '#' && rows[row]?.[column] === '#');
  return isFilled && move.length === 2 && move[1].row - move[0].row + Math.abs(move[1].column - move[0].column) === 1;
}

function drawTile(first: Point, second: Point, size: number): Shape[] {
  const reach = 0.4 * size;
  const box = { width: second.x - first.x + 2 * reach, height: second.y - first.y + 2 * reach };
  return [
    shape('rect', { class: 'tile', x: first.x - reach, y: first.y - reach, ...box, rx: size / 6 }),
    ...[first, second].map(({ x, y }) => shape('circle', { class: 'pip', cx: x, cy: y, r: size / 10 })),
  ];
}

/** The sides that belong to just one of these cells. */
function rim(cells: readonly (readonly Point[])[]): Shape[] {
  const sides = new Map<string, string>();
  for (const corners of cells) {
    for (const [index, corner] of corners.entries()) {
      const next = corners[(index + 1) % corners.length];
      // The small shift keeps the two copies of a side from being rounded apart.
      const key = `${Math.round(corner.x + next.x + 0.013)} ${Math.round(corner.y + next.y + 0.013)}`;
      if (!sides.delete(key)) sides.set(key, `M${at(corner)}L${at(next)}`);
    }
  }
  return sides.size > 0 ? [shape('path', { class: 'rim', d: [...sides.values()].join('') })] : [];
}
