// A graph given by its edges. One set beside them holds the vertices still in play; two hold those open to each player.
import type { SideName } from '../../../protocol/data.js';
import { shorten } from '../../notation/style.js';
import { greatest, text, textWidth } from '../marks.js';
import { type Figure, figure, type Point, shape } from '../shape.js';
import { bowsOf, type Edge, edgeKey, edgePath, edgesIn, firstEdges, vertexName } from './edge-lists.js';
import { click, type Gesture, itemsIn, type PictureMaker, type Scene, type State, without } from './picture.js';
import { stressLayout } from './stress-layout.js';

const MOST_VERTICES = { small: 16, large: 50 };
const MOST_LAYOUTS_KEPT = 50;

interface DrawnGraph {
  readonly shows: State;
  readonly edges: readonly Edge[];
  readonly sets: readonly (readonly string[])[];
  readonly vertices: readonly string[];
}

function graphIn(state: State): DrawnGraph | undefined {
  const part = state.find((candidate) => edgesIn(candidate, 2));
  const others = state.filter((other) => other !== part && itemsIn(other, 'set'));
  const setParts = others.length <= 2 ? others : [];
  const edges = firstEdges(state, 2);
  const sets = setParts.map((set) => (itemsIn(set, 'set') ?? []).map(vertexName));
  const vertices = [...new Set([...edges.flatMap(({ from, to }) => [from, to]), ...sets.flat()])];
  return part && { shows: [part, ...setParts], edges, sets, vertices };
}

export const graphPicture: PictureMaker = (state, read) => {
  const graph = graphIn(read(state));
  if (!graph || graph.vertices.length === 0 || graph.vertices.length > MOST_VERTICES.large) return undefined;
  const graphsIn = (states: readonly State[]): DrawnGraph[] => states.flatMap((one) => graphIn(read(one)) ?? []);
  return {
    shows: graph.shows,
    draw(scene) {
      if (!scene.large && graph.vertices.length > MOST_VERTICES.small) return undefined;
      const holds = ({ vertices, edges }: DrawnGraph): boolean =>
        vertices.length <= MOST_VERTICES.large &&
        without(graph.vertices, vertices).length + without(graph.edges.map(edgeKey), edges.map(edgeKey)).length === 0;
      const origin = graphsIn(scene.origins).find(holds);
      return drawGraph(graph, pointsOf(origin ?? graph), scene);
    },
    gestures: (results, side) => results.map((states) => gesturesTo(graph, graphsIn(states), side)),
  };
};

/** A move at a vertex takes it, or it and its neighbours, out of each set; or else takes out their edges. */
function gesturesTo({ edges, sets, vertices }: DrawnGraph, parts: readonly DrawnGraph[], side: SideName): Gesture[] {
  const around = (vertex: string): string[] => [
    vertex,
    ...edges.flatMap(({ from, to }) => (from === vertex ? [to] : to === vertex ? [from] : [])),
  ];
  const at = (fits: (reach: readonly string[][], vertex: string) => boolean): Gesture[] =>
    vertices.flatMap((vertex, index) => (fits([[vertex], around(vertex)], vertex) ? [click(`vertex/${index}`)] : []));
  const changes = sets.map((set, index) => {
    const after = parts.flatMap((part) => part.sets[index] ?? []);
    return [...without(set, after), ...without(after, set)];
  });
  if (changes.some((changed) => changed.length > 0)) {
    const own = changes[sets.length === 2 && side === 'right' ? 1 : 0];
    const explains = (reached: readonly string[], index: number): boolean =>
      without(changes[index], reached).length === 0 &&
      reached.every((vertex) => changes[index].includes(vertex) || !sets[index].includes(vertex));
    return at(
      (reach, vertex) => own.includes(vertex) && sets.every((_, index) => reach.some((some) => explains(some, index))),
    );
  }
  const kept = parts.flatMap((part) => part.edges);
  const lost = without(edges.map(edgeKey), kept.map(edgeKey));
  const touching = (some: readonly string[]): string[] =>
    edges.filter(({ from, to }) => some.includes(from) || some.includes(to)).map(edgeKey);
  const atEdges = edges.flatMap((edge, index) =>
    lost.length === 1 && edgeKey(edge) === lost[0] ? [click(`edge/${index}`)] : [],
  );
  return [...atEdges, ...at((reach) => lost.length > 0 && reach.some((some) => touching(some).join() === lost.join()))];
}

/** Every node of a tree shares the layout of its root. */
const layouts = new Map<string, Map<string, Point>>();

function pointsOf({ vertices, edges }: DrawnGraph): ReadonlyMap<string, Point> {
  const key = JSON.stringify([vertices, edges]);
  const known = layouts.get(key);
  if (known) return known;
  const pairs = edges.map(({ from, to }) => [vertices.indexOf(from), vertices.indexOf(to)] as const);
  const points = new Map(stressLayout(vertices.length, pairs).map((point, index) => [vertices[index], point]));
  if (layouts.size >= MOST_LAYOUTS_KEPT) layouts.clear();
  layouts.set(key, points);
  return points;
}

/** Only Left may play on a heavy disc, only Right on a square, and no one on a dotted ring. */
function drawGraph({ edges, sets, vertices }: DrawnGraph, layout: ReadonlyMap<string, Point>, scene: Scene): Figure {
  const names = vertices.map((vertex) => shorten(vertex, { ...scene.style, maxLength: 6 }));
  const font = scene.large ? 15 : 9;
  const radius = greatest(names, (name) => textWidth(name, font) / 2 + 2, scene.large ? 17 : 7);
  const step = (scene.large ? 4.8 : 3.6) * radius;
  const bows = bowsOf(edges);
  const loops = edges.some(({ from, to }) => from === to) ? radius : 0;
  const margin = radius + (scene.large ? 12 : 2) + loops + 0.6 * radius * greatest(bows, Math.abs);
  const places = vertices.map((vertex) => layout.get(vertex) ?? { x: 0, y: 0 });
  const [left, top] = [Math.min(...places.map(({ x }) => x)), Math.min(...places.map(({ y }) => y))];
  const points = places.map(({ x, y }) => ({ x: margin + (x - left) * step, y: margin + (y - top) * step }));
  const links = edges.map(({ from, to }, index) => {
    const [start, end] = [from, to].map((vertex) => points[vertices.indexOf(vertex)]);
    const d = edgePath(start, end, radius * bows[index], 2.1 * radius);
    const spot = scene.spot(
      `edge/${index}`,
      scene.say('draw.edge', { from, to }),
      shape('path', { class: 'along', d }),
    );
    return [shape('path', { class: 'link', 'stroke-width': scene.large ? 2.5 : 1.3, d }), spot];
  });
  const discs = vertices.map((vertex, index) => {
    const { x, y } = points[index];
    const [inFirst = true, inSecond = inFirst] = sets.map((set) => set.includes(vertex));
    const owner = inFirst === inSecond ? undefined : inFirst ? 'left' : 'right';
    const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const rx = owner === 'right' ? 3 : radius;
    const corner = { x: x + radius + 7, y: y - radius + 3 };
    const label =
      scene.say('draw.vertex', { name: vertex }) + (owner ? `, ${scene.say('draw.onlyFor', { side: owner })}` : '');
    return [
      shape('rect', { class: owner ? `vertex ${owner}` : inFirst ? 'vertex' : 'vertex spent', ...box, rx }),
      text(names[index], points[index], font, 'code'),
      owner && scene.large && text(scene.say(`draw.initial.${owner}`), corner, 11, `words value owner ${owner}`),
      scene.spot(`vertex/${index}`, label, shape('circle', { cx: x, cy: y, r: radius + 3 })),
    ];
  });
  const [right, bottom] = [greatest(points, ({ x }) => x), greatest(points, ({ y }) => y)];
  return figure(right + margin, bottom + margin, links, discs);
}
