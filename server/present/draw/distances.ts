export interface Arc {
  readonly from: number;
  readonly to: number;
}

/** For each node, how many steps away each node that it reaches is. */
export function distancesFrom(count: number, arcs: readonly Arc[]): Map<number, number>[] {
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
