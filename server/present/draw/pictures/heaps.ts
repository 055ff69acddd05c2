// Heaps, as rows of matches grouped by five.
import type { Datum } from '../../../protocol/data.js';
import { shorten } from '../../notation/style.js';
import { greatest, text, textWidth } from '../marks.js';
import { type Figure, figure, group, placed, shape } from '../shape.js';
import {
  click,
  countIn,
  countsIn,
  type Gesture,
  type PictureMaker,
  range,
  type Scene,
  type State,
  without,
} from './picture.js';

const SMALL = { pitch: 4, groupGap: 3, height: 12, stick: 1.6, head: 1.5, perLine: 20, most: 20, font: 11, gap: 3 };
const LARGE = { pitch: 20, groupGap: 12, height: 54, stick: 5, head: 5, perLine: 20, most: 100, font: 18, gap: 10 };
const MOST_HEAPS = { small: 6, large: 40 };

/** A heap to draw, in the scene of the summand that it belongs to. `place` is its rank among that summand's heaps. */
export interface Heap {
  readonly size: bigint;
  readonly place: number;
  readonly scene: Scene;
}

function sizesIn(datum: Datum): bigint[] | undefined {
  const count = countIn(datum);
  return count === undefined ? countsIn(datum) : [count];
}

function heapsIn(state: State): bigint[] {
  return state.flatMap((part) => sizesIn(part) ?? []);
}

export const heapsPicture: PictureMaker = (state, read) => {
  const sizes = heapsIn(read(state));
  if (sizes.length === 0) return undefined;
  return {
    shows: read(state).filter(sizesIn),
    draw: (scene) => drawHeaps(sizes.map((size, place) => ({ size, place, scene }))),
    gestures(results) {
      const outcomes = results.map((states) => states.flatMap((after) => heapsIn(read(after))));
      if (sizes.length > 1) return takingFromSeveral(sizes, outcomes, read(state).some(countsIn));
      const breaks = outcomes.some((after) => after.filter(Boolean).length > 1);
      return outcomes.map((after) => takingFromOne(sizes[0], after.filter(Boolean), breaks));
    },
  };
};

/** One row for each heap, with its size before it. */
export function drawHeaps(heaps: readonly Heap[]): Figure | undefined {
  const { large, style } = heaps[0].scene;
  const scale = large ? LARGE : SMALL;
  if (heaps.length > MOST_HEAPS[large ? 'large' : 'small']) return undefined;
  if (!large && heaps.some(({ size }) => size > scale.most)) return undefined;
  const numerals = heaps.map(({ size }) => shorten(String(size), { ...style, maxLength: 30 }));
  const margin = greatest(numerals, (numeral) => textWidth(numeral, scale.font)) + scale.gap;
  let [width, y] = [margin, 0];
  const rows = heaps.map((heap, index) => {
    const isVast = heap.size > scale.most;
    const matches = drawMatches(isVast ? 0 : Number(heap.size), heap);
    const numeral = text(numerals[index], { x: margin - scale.gap, y: scale.height / 2 }, scale.font, 'code', 'end');
    const outline = shape('rect', { x: -4, width: margin, height: scale.height, rx: 4 });
    const whole =
      isVast && heap.scene.spot(`heap/${heap.place}`, style.say('draw.heap', { size: numerals[index] }), outline);
    const drawn = group({ transform: `translate(0 ${y})` }, numeral, whole, placed(matches, margin, 0));
    width = Math.max(width, margin + matches.width);
    y += matches.height + scale.gap;
    return drawn;
  });
  return figure(width, y - scale.gap, rows);
}

function drawMatches(count: number, { place, scene }: Heap): Figure {
  const { pitch, groupGap, height, stick, head, perLine } = scene.large ? LARGE : SMALL;
  const left = (column: number): number => column * pitch + Math.floor(column / 5) * groupGap;
  const shapes = range(count).map((index) => {
    const [x, y] = [left(index % perLine), Math.floor(index / perLine) * height];
    const [middle, inset] = [x + pitch / 2, scene.large ? 4 : 0];
    const outline = shape('rect', { class: 'takes-rest', x, y, width: pitch, height, rx: 4 });
    const wood = { x: middle - stick / 2, y: y + inset + head, width: stick, height: height - head - 2 * inset };
    return [
      scene.spot(matchSpot(place, index), scene.say('draw.match', { place: index + 1, size: count }), outline),
      group({ class: 'match' }, [
        shape('rect', { class: 'stick', ...wood, rx: stick / 4 }),
        shape('ellipse', { class: 'match-head', cx: middle, cy: y + inset + 1.3 * head, rx: head, ry: 1.3 * head }),
      ]),
    ];
  });
  const width = count === 0 ? 0 : left(Math.min(count, perLine) - 1) + pitch;
  return figure(width, Math.max(1, Math.ceil(count / perLine)) * height, shapes);
}

function matchSpot(place: number, index: number | bigint): string {
  return `match/${place}/${index}`;
}

/** A click on a match takes it and those after it. */
function shortening(place: number, size: bigint, left: bigint): string {
  return size > LARGE.most ? `heap/${place}` : matchSpot(place, left);
}

/** Where moves can break the row, matches are also taken from within it, by a click on the first and on the last. */
function takingFromOne(size: bigint, left: readonly bigint[], breaks: boolean): Gesture[] {
  if (size > LARGE.most) return [click('heap/0')];
  const [first = 0n, second = 0n] = left;
  const taken = size - first - second;
  if (left.length > 2 || taken < 0n || first === size) return [];
  if (!breaks) return [click(shortening(0, size, first))];
  return [first, second].map((start) => {
    const ends = new Set([start, taken > 0n ? start + taken - 1n : start]);
    return { spots: [...ends].map((index) => matchSpot(0, index)), inAnyOrder: true };
  });
}

function inPlace(sizes: readonly bigint[], after: readonly bigint[]): Gesture[] {
  const spots = sizes.flatMap((size, place) => (after[place] < size ? [shortening(place, size, after[place])] : []));
  return after.length === sizes.length && spots.length > 0 ? [{ spots, inAnyOrder: true }] : [];
}

/** For rules that sort their heaps or drop the empty ones: the heaps that were left alone are told by their sizes. */
function bySize(sizes: readonly bigint[], after: readonly bigint[]): Gesture[] {
  const [gone, come] = [without(sizes, after), without(after, sizes)];
  const left = come[0] ?? 0n;
  if (gone.length !== 1 || come.length > 1 || left > gone[0]) return inPlace(sizes, after);
  return sizes.flatMap((size, place) => (size === gone[0] ? [click(shortening(place, size, left))] : []));
}

function isSorted(sizes: readonly bigint[], sign: bigint): boolean {
  return sizes.every((size, place) => place === 0 || sign * (size - sizes[place - 1]) >= 0n);
}

function takingFromSeveral(
  sizes: readonly bigint[],
  outcomes: readonly (readonly bigint[])[],
  isList: boolean,
): Gesture[][] {
  const reorders =
    outcomes.some((after) => after.length !== sizes.length) ||
    (isList && [1n, -1n].some((sign) => outcomes.every((after) => isSorted(after, sign))));
  return outcomes.map((after) => (reorders ? bySize : inPlace)(sizes, after));
}
