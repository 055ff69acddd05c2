// A bar of squares: a list gives the lengths of its rows, as in Chomp, and two numbers its rows and columns.

import { legend } from '../marks.js';
import { type Drawn, type Figure, figure, group, type Shape, shape, stack } from '../shape.js';
import {
  allDefined,
  click,
  countIn,
  countsIn,
  type Gesture,
  type PictureMaker,
  range,
  type Scene,
  type State,
} from './picture.js';

const LONGEST_SIDE = 30;

interface Bar {
  readonly lengths: readonly number[];
  /** It is a rectangle, which is cut. The other kind is eaten. */
  readonly isCut: boolean;
}

function barIn(state: State): Bar | undefined {
  const list = state.length === 1 ? countsIn(state[0]) : undefined;
  if (list) return { lengths: list.map(Number), isCut: false };
  const sides = state.length === 2 ? allDefined(state.map(countIn))?.map(Number) : undefined;
  return sides && sides[0] <= LONGEST_SIDE ? { lengths: range(sides[0]).map(() => sides[1]), isCut: true } : undefined;
}

export const barPicture: PictureMaker = (state, read) => {
  const bar = barIn(read(state));
  const width = Math.max(0, ...(bar?.lengths ?? []));
  if (!bar || width === 0 || Math.max(width, bar.lengths.length) > LONGEST_SIDE) return undefined;
  return {
    shows: read(state),
    draw: (scene) =>
      drawBar(bar, scene, scene.history.length > 0 ? barIn(read(scene.history.at(-1) ?? [])) : undefined),
    gestures: (results) =>
      results.map((states) => {
        const pieces = states.flatMap((after) => barIn(read(after)) ?? []);
        return bar.isCut ? cutting(bar, pieces) : eating(bar, pieces[0]?.lengths ?? []);
      }),
  };
};

function eating({ lengths }: Bar, after: readonly number[]): Gesture[] {
  const row = lengths.findIndex((length, index) => (after[index] ?? 0) < length);
  return row < 0 ? [] : [click(`square/${row}/${after[row] ?? 0}`)];
}

/** A cut is the same from either end. */
function cutting({ lengths }: Bar, pieces: readonly Bar[]): Gesture[] {
  const [rows, columns] = [lengths.length, lengths[0]];
  const [height, width] = [pieces[0]?.lengths.length, pieces[0]?.lengths[0]];
  if (height === rows && width < columns) return [width, columns - width].map((place) => click(`cut/column/${place}`));
  if (width === columns && height < rows) return [height, rows - height].map((place) => click(`cut/row/${place}`));
  return [];
}

function drawBar({ lengths, isCut }: Bar, scene: Scene, before?: Bar): Figure {
  const eaten = before && !isCut ? before.lengths : [];
  const [rows, columns] = [Math.max(lengths.length, eaten.length), Math.max(0, ...lengths, ...eaten)];
  if (Math.max(rows, columns) > LONGEST_SIDE) return drawBar({ lengths, isCut }, scene);
  const side = scene.large ? 42 : Math.max(5, Math.min(13, Math.floor(110 / Math.max(rows, columns))));
  const [width, height, inset] = [columns * side, rows * side, side / 14];
  const hasPoison = !isCut && scene.traits.hasPoison === true;
  const squares = range(rows).map((r) =>
    range(Math.max(lengths[r] ?? 0, eaten[r] ?? 0)).map((c) => {
      const size = side - 2 * inset;
      const box = { x: c * side + inset, y: r * side + inset, width: size, height: size, rx: side / 8 };
      if (c >= (lengths[r] ?? 0)) return shape('rect', { class: 'eaten', ...box });
      const isPoison = hasPoison && r + c === 0;
      const label =
        scene.say('draw.square', { row: r + 1, column: c + 1 }) + (isPoison ? `, ${scene.say('draw.poison')}` : '');
      const spot = !isCut && scene.spot(`square/${r}/${c}`, label, shape('rect', box));
      return [isPoison ? drawPoison(box, side) : shape('rect', { class: 'chocolate', ...box }), spot];
    }),
  );
  const cuts = (line: 'row' | 'column', count: number): Drawn =>
    range(isCut ? count - 1 : 0).map((index) => {
      const start = (index + 1) * side - 7;
      const strip = line === 'row' ? { y: start, width, height: 14 } : { x: start, width: 14, height };
      const label = scene.say('draw.cutAfter', { line, place: index + 1 });
      return scene.spot(`cut/${line}/${index + 1}`, label, shape('rect', strip));
    });
  const bar = figure(width, height, squares, cuts('row', rows), cuts('column', columns));
  if (!hasPoison || !scene.large) return bar;
  const sample = group({ transform: 'translate(-8 -8)' }, drawPoison({ width: 16, height: 16, rx: 2 }, 16));
  return stack([bar, legend(width, [[[sample], scene.say('draw.poison')]])], 10);
}

/** The square at the origin, with a skull that is drawn in a square of 100. */
function drawPoison(box: Shape['attributes'], side: number): Shape[] {
  const skull = [
    shape('path', { class: 'skull', d: 'M36 66A28 27 0 1 1 64 66V80H36Z' }),
    ...[39, 61].map((cx) => shape('circle', { class: 'poison', cx, cy: 45, r: 7.5 })),
    shape('path', { class: 'poison', d: 'M50 53l5 9h-10zM43 70h3v11h-3zM54 70h3v11h-3z' }),
  ];
  return [shape('rect', { class: 'poison square', ...box }), group({ transform: `scale(${side / 100})` }, skull)];
}
