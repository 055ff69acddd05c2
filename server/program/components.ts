/** The strongly connected components, each after those that it leads to: Tarjan's method, with an explicit stack. */
export function* components<Vertex>(
  roots: readonly Vertex[],
  successorsOf: (vertex: Vertex) => Vertex[],
): Iterable<Vertex[]> {
  const order = new Map<Vertex, number>();
  const open: Vertex[] = [];
  const path: { vertex: Vertex; successors: Vertex[]; lowest: number }[] = [];
  const enter = (vertex: Vertex): void => {
    path.push({ vertex, successors: successorsOf(vertex), lowest: open.length });
    order.set(vertex, open.push(vertex) - 1);
  };
  for (const root of roots) {
    if (!order.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.successors.pop();
      if (next !== undefined) {
        const seen = order.get(next);
        if (seen === undefined) enter(next);
        else top.lowest = Math.min(top.lowest, seen);
        continue;
      }
      path.pop();
      if (top.lowest === order.get(top.vertex)) {
        const component = open.splice(top.lowest);
        for (const member of component) order.set(member, Number.POSITIVE_INFINITY);
        yield component;
      } else {
        path[path.length - 1].lowest = Math.min(path[path.length - 1].lowest, top.lowest);
      }
    }
  }
}
