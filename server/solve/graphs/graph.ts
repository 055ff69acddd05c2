import { spend } from '../../theory/budget.js';

/** A directed graph, as the successors of each vertex. */
export type SuccessorLists = readonly (readonly number[])[];

/** No arc joins two vertices of the set, nor one to itself. */
export function isStable(graph: SuccessorLists, vertices: Iterable<number>): boolean {
  const set = new Set(vertices);
  return [...set].every((vertex) => !graph[vertex].some((next) => set.has(next)));
}

/** Every vertex outside the set has an arc into it. */
export function isAbsorbing(graph: SuccessorLists, vertices: Iterable<number>): boolean {
  const set = new Set(vertices);
  return graph.every((successors, vertex) => set.has(vertex) || successors.some((next) => set.has(next)));
}

/** For each vertex, itself and its successors, once each: an absorbing set meets every one of these lists. */
export function closedNeighbourhoods(graph: SuccessorLists): number[][] {
  return graph.map((successors, vertex) => [...new Set([vertex, ...successors])]);
}

/** For each number below `size`, the indices of the lists that hold it. Of a graph, this gives the predecessors. */
export function transpose(lists: readonly (readonly number[])[], size: number): number[][] {
  const holders: number[][] = [];
  while (holders.length < size) holders.push([]);
  lists.forEach((list, index) => {
    spend(1 + list.length);
    for (const member of list) holders[member].push(index);
  });
  return holders;
}

/** The graph that `vertices` make among themselves, each renamed by its index in that list. */
export function induced(graph: SuccessorLists, vertices: readonly number[]): SuccessorLists {
  const names = new Map(vertices.map((vertex, index) => [vertex, index]));
  return vertices.map((vertex) => {
    spend(4 + graph[vertex].length);
    const successors: number[] = [];
    for (const next of graph[vertex]) {
      const name = names.get(next);
      if (name !== undefined) successors.push(name);
    }
    return successors;
  });
}

/** The indices of the lists, in ascending groups that share no member with each other. Members are below `size`. */
export function linkedGroups(lists: readonly (readonly number[])[], size: number): number[][] {
  const parents = new Int32Array(size).map((_, member) => member);
  function rootOf(member: number): number {
    let root = member;
    for (; parents[root] !== root; root = parents[root]) parents[root] = parents[parents[root]];
    return root;
  }
  for (const list of lists) {
    spend(list.length);
    const root = rootOf(list[0]);
    for (const member of list) parents[rootOf(member)] = root;
  }
  const groups = new Map<number, number[]>();
  lists.forEach((list, index) => {
    const root = rootOf(list[0]);
    const group = groups.get(root);
    if (group === undefined) groups.set(root, [index]);
    else group.push(index);
  });
  return [...groups.values()];
}
