// Lists of pits. Left's is nearest the viewer, and Right's faces it pit for pit, so that seeds go round anticlockwise.
import type { SideName } from '../../../protocol/data.js';
import { figure, greatest, type Point, text, textWidth } from '../marks.js';
import { type Figure, type Shape, shape } from '../shape.js';
import { drawWords } from '../words.js';
import { click, countsIn, type PictureMaker, range, type Scene, type State } from './picture.js';

const OWNERS = ['left', 'right'] as const;
const MOST_PITS = 16;
const MOST_SEEDS_DRAWN = 24;
const MOST_SEEDS = 999;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function listsIn(state: State): bigint[][] {
  return state.map(countsIn).filter((list) => list !== undefined);
}

export const pitsPicture: PictureMaker = (state, read) => {
  const lists = listsIn(read(state));
  const fits = (pits: readonly bigint[]): boolean =>
    pits.length > 0 && pits.length <= MOST_PITS && pits.every((seeds) => seeds <= MOST_SEEDS);
  if (lists.length === 0 || lists.length > 2 || !lists.every(fits)) return undefined;
  return {
    shows: read(state).filter(countsIn),
    draw: (scene) => drawPits(lists, scene),
    gestures: (results, side) =>
      results.map(([result = []]) => {
        const after = listsIn(read(result));
        const emptied = lists.map((pits, list) =>
          pits.flatMap((seeds, place) => (after[list]?.[place] < seeds ? [click(pitSpot(list, place))] : [])),
        );
        // Pits of the other side lose seeds only to a capture.
        const own = emptied[OWNERS.indexOf(side)] ?? [];
        return own.length > 0 ? own : emptied.flat();
      }),
  };
};

function pitSpot(list: number, place: number): string {
  return `pit/${list}/${place}`;
}

function drawPits(lists: readonly (readonly bigint[])[], scene: Scene): Figure {
  const { large } = scene;
  const [pitch, radius, border, numerals] = large ? [68, 29, 10, 22] : [21, 9.5, 2, 0];
  const hasOwners = lists.length === 2;
  const names = large ? textWidth(drawWords.owner.right, 14, 'words') + 10 : 11;
  const margin = hasOwners ? names : 0;
  const columns = greatest(lists.map((pits) => pits.length));
  const top = hasOwners ? numerals : 0;
  const tray = { x: margin, y: top, width: columns * pitch + 2 * border, height: lists.length * pitch + 2 * border };
  const shapes = lists.flatMap((pits, list): Shape[] => {
    const owner: SideName | undefined = hasOwners ? OWNERS[list] : undefined;
    const y = top + border + (lists.length - list - 0.5) * pitch;
    const name = owner && (large ? drawWords.owner : drawWords.initial)[owner];
    const drawn = pits.flatMap((seeds, place) => {
      const x = margin + border + (columns - pits.length + place + 0.5) * pitch;
      const outside = { x, y: list === 0 ? top + tray.height + numerals / 2 + 2 : numerals / 2 - 2 };
      return [
        shape('circle', { class: `pit ${owner ?? ''}`, cx: x, cy: y, r: radius }),
        ...(large
          ? [...drawSeeds(Number(seeds), { x, y }), text(String(seeds), outside, 16, 'code value')]
          : [text(String(seeds), { x, y }, seeds > 99 ? 8 : 11, seeds > 0 ? 'code value' : 'code caption')]),
        ...scene.spot(
          pitSpot(list, place),
          drawWords.pit(owner, place + 1, seeds),
          shape('circle', { cx: x, cy: y, r: radius + 2 }),
        ),
      ];
    });
    return name ? [text(name, { x: 0, y }, large ? 14 : 10, `words owner ${owner}`, 'start'), ...drawn] : drawn;
  });
  const wood = shape('rect', { class: 'tray', ...tray, rx: radius });
  return figure(margin + tray.width, top + tray.height + numerals, wood, ...shapes);
}

/** A few lie in a ring, and more as in a sunflower. */
function drawSeeds(count: number, { x, y }: Point): Shape[] {
  if (count > MOST_SEEDS_DRAWN) return [text(String(count), { x, y }, 20, 'code')];
  const r = count <= 12 ? 4.8 : 3.6;
  return range(count).map((index) => {
    const [distance, angle] =
      count <= 6
        ? [count === 1 ? 0 : 5 + 1.4 * count, (2 * Math.PI * (index + 0.5)) / count]
        : [1.27 * r * Math.sqrt(index + 0.5), index * GOLDEN_ANGLE];
    return shape('circle', {
      class: 'seed',
      cx: x + distance * Math.sin(angle),
      cy: y + distance * Math.cos(angle),
      r,
    });
  });
}
