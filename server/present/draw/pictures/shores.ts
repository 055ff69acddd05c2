// The sides of a board that a player must join. Left's are solid and Right's dashed, and each bears its owner's name.
import { SIDES } from '../../../protocol/data.js';
import { at, text, textWidth } from '../marks.js';
import { type Figure, figure, type Point, placed, type Shape, shape } from '../shape.js';
import { range, type Scene } from './picture.js';

const SMALL = { offset: 2.5, stroke: 2, font: 0 };
const LARGE = { offset: 7, stroke: 6, font: 14 };

interface Cells {
  readonly rows: number;
  readonly columns: number;
  middle(row: number, column: number): Point;
  cornersOf(row: number, column: number): Point[];
}

export function withShores(board: Figure, cells: Cells, { large, traits, say }: Scene): Figure {
  const { offset, stroke, font } = large ? LARGE : SMALL;
  const shapes = SIDES.flatMap((owner) => {
    const lines = traits.crosses?.[owner];
    return (lines ? [-1, 1] : []).flatMap((way): Shape[] => {
      const outward = lines === 'rows' ? { x: 0, y: way } : { x: way, y: 0 };
      // Where both players must join the same sides, Right's lie outside Left's.
      const rank = owner === 'right' && traits.crosses?.left === lines ? 2.2 : 1;
      const points = edgeOf(cells, outward).map(({ x, y }) => ({
        x: x + outward.x * offset * rank,
        y: y + outward.y * offset * rank,
      }));
      const dashes = owner === 'right' ? `${1.6 * stroke} ${0.6 * stroke}` : undefined;
      const d = `M${points.map(at).join('L')}`;
      const shore = shape('path', { class: `shore ${owner}`, d, 'stroke-width': stroke, 'stroke-dasharray': dashes });
      if (!large) return [shore];
      const [one, other] = [points[0], points[points.length - 1]];
      const place = {
        x: (one.x + other.x) / 2 + outward.x * 20,
        y: (one.y + other.y) / 2 + outward.y * 30 + (rank > 1 ? font : 0) * Math.abs(outward.x),
      };
      const anchor = outward.x === 0 ? 'middle' : outward.x < 0 ? 'end' : 'start';
      const shift = rank > 1 && outward.x === 0 ? 3.5 * font : 0;
      const name = say('hint.player', { side: owner });
      return [shore, text(name, { ...place, x: place.x + shift }, font, `words value owner ${owner}`, anchor)];
    });
  });
  if (shapes.length === 0) return board;
  const [across, down] = large ? [textWidth(say('hint.player', { side: 'right' }), font, 'words') + 34, 40] : [6, 6];
  const whole = { ...board, shapes: [...board.shapes, ...shapes] };
  return figure(board.width + 2 * across, board.height + 2 * down, placed(whole, across, down));
}

/** The corners of the outermost cells that face this way, in order along that side. */
function edgeOf({ rows, columns, middle, cornersOf }: Cells, outward: Point): Point[] {
  const isAcross = outward.x === 0;
  return range(isAcross ? columns : rows).flatMap((place) => {
    const [row, column] = isAcross ? [outward.y < 0 ? 0 : rows - 1, place] : [place, outward.x < 0 ? 0 : columns - 1];
    const centre = middle(row, column);
    return cornersOf(row, column)
      .filter(({ x, y }) => (x - centre.x) * outward.x + (y - centre.y) * outward.y > 0.01)
      .sort((one, other) => (isAcross ? one.x - other.x : one.y - other.y));
  });
}
