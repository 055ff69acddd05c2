import { distancesFrom } from '../distances.js';
import { greatest } from '../marks.js';
import type { Point } from '../shape.js';
import { range } from './picture.js';

const ROUNDS = 150;
const LEAST_DISTANCE = 0.6;

/**
 * Places the vertices so that distances in the plane come close to those in the graph, where an edge has length 1
 * (stress majorization). It uses no chance, so a graph is always drawn the same way. The longest extent lies across.
 */
export function stressLayout(count: number, edges: readonly (readonly [number, number])[]): Point[] {
  const wanted = distancesIn(count, edges);
  const tries = [1, 2, 3].map((stride) => relaxed(wanted, stride));
  const best = tries.reduce((one, other) => (stressOf(other, wanted) < stressOf(one, wanted) - 1e-3 ? other : one));
  const gaps = best.flatMap((one, index) => best.slice(0, index).map((other) => distance(one, other)));
  const scale = Math.min(
    2.5,
    greatest(gaps, (gap) => LEAST_DISTANCE / gap, 1),
  );
  return levelled(best).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
}

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function distancesIn(count: number, edges: readonly (readonly [number, number])[]): number[][] {
  const arcs = edges.flatMap(([from, to]) => [
    { from, to },
    { from: to, to: from },
  ]);
  const found = distancesFrom(count, arcs);
  const apart = Math.max(1.3, 0.7 * greatest(found, (distances) => Math.max(...distances.values())));
  return found.map((distances) => range(count).map((vertex) => distances.get(vertex) ?? apart));
}

/** From a spiral, on which `stride` sets the order of the vertices. */
function relaxed(wanted: readonly (readonly number[])[], stride: number): Point[] {
  const points = wanted.map((_, index) => {
    const [angle, radius] = [(2 * Math.PI * stride * index) / wanted.length, 1 + index / wanted.length];
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  for (let round = 0; round < ROUNDS && points.length > 1; round++) {
    for (const [index, point] of points.entries()) {
      let [x, y, weights] = [0, 0, 0];
      for (let other = 0; other < points.length; other++) {
        if (other === index) continue;
        const [goal, from] = [wanted[index][other], points[other]];
        const [weight, stretch] = [1 / (goal * goal), goal / (distance(point, from) || 1)];
        x += weight * (from.x + stretch * (point.x - from.x));
        y += weight * (from.y + stretch * (point.y - from.y));
        weights += weight;
      }
      points[index] = { x: x / weights, y: y / weights };
    }
  }
  return points;
}

function stressOf(points: readonly Point[], wanted: readonly (readonly number[])[]): number {
  const errors = points.flatMap((one, a) =>
    points.slice(0, a).map((other, b) => distance(one, other) / wanted[a][b] - 1),
  );
  return errors.reduce((sum, error) => sum + error * error, 0);
}

/** Turned so that the principal axis lies across, with the first vertex on the left. */
function levelled(points: readonly Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - cx) * (y - cy)),
      mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = points.map(({ x, y }) => ({ x: (x - cx) * cos + (y - cy) * sin, y: (y - cy) * cos - (x - cx) * sin }));
  return turned[0]?.x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}
