import { closedNeighbourhoods, type SuccessorLists, transpose } from './graph.js';
import { smallestHittingSet } from './hitting-set.js';

/** What a stable set leaves out meets every arc, so the largest is the complement of the smallest such set. */
export function largestStable(graph: SuccessorLists): number[] {
  const predecessors = transpose(graph, graph.length);
  const arcs = graph.flatMap((successors, vertex) =>
    [...new Set([...successors, ...predecessors[vertex]])]
      .filter((other) => other >= vertex)
      .sort((a, b) => a - b)
      .map((other) => (other === vertex ? [vertex] : [vertex, other])),
  );
  const leftOut = new Set(smallestHittingSet(arcs));
  return [...graph.keys()].filter((vertex) => !leftOut.has(vertex));
}

export function smallestAbsorbing(graph: SuccessorLists): number[] {
  return smallestHittingSet(closedNeighbourhoods(graph));
}
