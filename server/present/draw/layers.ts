// Lays out a directed graph in layers, and draws its arcs.
import { coordGreedy, decrossTwoLayer, graph, layeringLongestPath, sugiyama } from 'd3-dag';
import type { SideName } from '../../protocol/data.js';
import type { Rectangle } from './game-tree.js';
import { arrowhead, at, greatest, type Point } from './marks.js';
import { type Shape, shape } from './shape.js';

/** Beyond this many bends in all, arcs that skip layers get no lane of their own: the drawing would be mostly lanes. */
const MOST_BENDS = 120;
const MARGIN = 26;

export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly side: SideName | 'both';
}

export interface Route {
  readonly onCycle: boolean;
  readonly skipsLayers: boolean;
  /** The points that it passes in the layers between its ends. Absent if it has no lane, and must bow round. */
  readonly bends?: readonly Point[];
}

export interface Layers {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Rectangle[];
  readonly routes: readonly Route[];
}

type Size = Pick<Rectangle, 'width' | 'height'>;

/** For each node, how many steps away each node that it reaches is. */
function distancesFrom(count: number, arcs: readonly Arc[]): Map<number, number>[] {
  const successors = Array.from({ length: count }, (): number[] => []);
  for (const { from, to } of arcs) successors[from].push(to);
  return successors.map((_, start) => {
    const distances = new Map([[start, 0]]);
    for (const [node, steps] of distances) {
      for (const next of successors[node]) if (!distances.has(next)) distances.set(next, steps + 1);
    }
    return distances;
  });
}

function longestPaths(count: number, arcs: readonly Arc[]): number[] {
  const layers = new Array<number>(count).fill(0);
  for (let changed = true; changed; ) {
    changed = false;
    for (const { from, to } of arcs) {
      if (layers[to] > layers[from]) continue;
      layers[to] = layers[from] + 1;
      changed = true;
    }
  }
  return layers;
}

/** Every arc goes down, but for those of a cycle that lead no further from the first node that reaches it. */
export function layOutLayers(sizes: readonly Size[], arcs: readonly Arc[], gap: Point): Layers {
  const distances = distancesFrom(sizes.length, arcs);
  const depths = sizes.map((_, node) => distances.find((reached) => reached.has(node))?.get(node) ?? 0);
  const isOnCycle = ({ from, to }: Arc): boolean => distances[to].has(from);
  const downward = arcs.filter((arc) => !isOnCycle(arc) || depths[arc.to] > depths[arc.from]);
  const layers = longestPaths(sizes.length, downward);
  const span = ({ from, to }: Arc): number => Math.abs(layers[to] - layers[from]);
  const bendCount = downward.reduce((sum, arc) => sum + span(arc) - 1, 0);
  const laned = bendCount <= MOST_BENDS ? downward : downward.filter((arc) => span(arc) === 1);

  // The nodes of a layer are given one height, so that they line up.
  const heights: number[] = [];
  for (const [node, { height }] of sizes.entries())
    heights[layers[node]] = Math.max(heights[layers[node]] ?? 0, height);
  const dag = graph<number, Arc>();
  const nodes = sizes.map((_, node) => dag.node(node));
  const links = new Map(laned.map((arc) => [arc, dag.link(nodes[arc.from], nodes[arc.to], arc)]));
  const { width, height } = sugiyama()
    .layering(layeringLongestPath())
    .decross(decrossTwoLayer().passes(4))
    .coord(coordGreedy())
    .nodeSize(({ data }: { data: number }) => [sizes[data].width, heights[layers[data]]] as const)
    .gap([gap.x, gap.y])(dag);

  const margin = arcs.length > laned.length ? MARGIN : 2;
  const boxes = nodes.map(({ x, y }, node) => ({
    ...{ width: sizes[node].width, height: sizes[node].height },
    x: margin + x - sizes[node].width / 2,
    y: 2 + y - sizes[node].height / 2,
  }));
  const routes = arcs.map((arc) => ({
    onCycle: isOnCycle(arc),
    skipsLayers: span(arc) > 1,
    bends: links
      .get(arc)
      ?.points.slice(1, -1)
      .map(([x, y]) => ({ x: margin + x, y: 2 + y })),
  }));
  const reach = arcs.flatMap((arc, index) => (routes[index].bends ? [] : [bowOf(boxes[arc.from], boxes[arc.to]).top]));
  const shift = { x: greatest(reach.map(({ x }) => 4 - x)), y: greatest(reach.map(({ y }) => 4 - y)) };
  const moved = <Place extends Point>(place: Place): Place => ({
    ...place,
    x: place.x + shift.x,
    y: place.y + shift.y,
  });
  return {
    width:
      shift.x +
      greatest(
        reach.map(({ x }) => x + 4),
        width + 2 * margin,
      ),
    height:
      shift.y +
      greatest(
        reach.map(({ y }) => y + 4),
        height + 4,
      ),
    boxes: boxes.map(moved),
    routes: routes.map((route) => ({ ...route, bends: route.bends?.map(moved) })),
  };
}

function middleOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where the line from the middle of a box towards a point leaves it. */
function exit(box: Rectangle, towards: Point, isRound: boolean): Point {
  const middle = middleOf(box);
  const [dx, dy] = [towards.x - middle.x, towards.y - middle.y];
  const [across, down] = [Math.abs(dx) / (box.width / 2 + 1), Math.abs(dy) / (box.height / 2 + 1)];
  const share = 1 / ((isRound ? Math.hypot(across, down) : Math.max(across, down)) || 1);
  return { x: middle.x + share * dx, y: middle.y + share * dy };
}

/** An arc bows to its own right, so that two opposite arcs part. `top` is the furthest that it strays. */
function bowOf(from: Rectangle, to: Rectangle): { control: Point; top: Point } {
  const [start, end] = [middleOf(from), middleOf(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy) || 1;
  const clearance = Math.abs(dy) < 1 ? from.height / 2 : from.width / 2;
  const bow = Math.min(0.16 * length, clearance + 0.06 * length);
  const aside = (distance: number): Point => ({
    x: start.x + dx / 2 - (distance * dy) / length,
    y: start.y + dy / 2 + (distance * dx) / length,
  });
  return { control: aside(2 * bow), top: aside(1.5 * bow) };
}

/** Its line and its arrowhead. Round nodes are met at their rim, and boxes on their top and bottom. */
export function drawArc(from: Rectangle, to: Rectangle, { bends }: Route, classes: string, isRound: boolean): Shape[] {
  const arrow = (d: string, before: Point, tip: Point): Shape[] => [
    shape('path', { class: `arc ${classes}`, d }),
    arrowhead(classes, before, tip, 8),
  ];
  if (from === to) {
    const { x, y } = { x: from.x + from.width, y: middleOf(from).y };
    const [back, tip] = [
      { x: x + 26, y: y + 20 },
      { x, y: y + 5 },
    ];
    return arrow(`M${at({ x, y: y - 5 })}C${at({ x: x + 26, y: y - 20 })} ${at(back)} ${at(tip)}`, back, tip);
  }
  if (!bends) {
    const { control } = bowOf(from, to);
    const tip = exit(to, control, isRound);
    return arrow(`M${at(exit(from, control, isRound))}Q${at(control)} ${at(tip)}`, control, tip);
  }
  const port = (box: Rectangle, towards: Point, y: number): Point => {
    if (isRound) return exit(box, towards, true);
    const { x } = middleOf(box);
    return { x: x + 0.4 * box.width * Math.tanh((towards.x - x) / (2.5 * box.width)), y };
  };
  const start = port(from, bends[0] ?? middleOf(to), from.y + from.height);
  const tip = port(to, bends.at(-1) ?? middleOf(from), to.y - 1);
  // A lane runs straight past the boxes of its layer.
  const half = isRound ? 0 : Math.max(from.height, to.height) / 2;
  const points = [
    start,
    ...bends.flatMap(({ x, y }) => [
      { x, y: y - half },
      { x, y: y + half },
    ]),
    tip,
  ];
  return arrow(rounded(points), points[points.length - 2], tip);
}

function rounded(points: readonly Point[]): string {
  const corners = points.filter((point, index) => index === 0 || at(point) !== at(points[index - 1]));
  const near = (corner: Point, other: Point): string => {
    const share = Math.min(0.5, 16 / Math.hypot(other.x - corner.x, other.y - corner.y));
    return at({ x: corner.x + share * (other.x - corner.x), y: corner.y + share * (other.y - corner.y) });
  };
  const turns = corners
    .slice(1, -1)
    .map((corner, index) => `L${near(corner, corners[index])}Q${at(corner)} ${near(corner, corners[index + 2])}`);
  return `M${at(corners[0])}${turns.join('')}L${at(corners[corners.length - 1])}`;
}
