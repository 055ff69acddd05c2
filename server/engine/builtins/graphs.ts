import {
  grundyFunctions,
  isAbsorbing,
  isStable,
  kernels,
  largestStable,
  smallestAbsorbing,
} from '../../solve/graphs/index.js';
import { sorted } from '../model/games/ordering.js';
import type { Graph } from '../rulesets/graph.js';
import type { Implementations } from './implementation.js';

function vertexSet(graph: Graph, numbers: readonly number[]): unknown[] {
  return sorted(numbers.map((number) => graph.vertices[number]));
}

function numbersOf(graph: Graph, vertices: readonly unknown[]): number[] {
  return sorted(vertices.map((vertex) => graph.numberOf(vertex)));
}

export const GRAPHS = {
  vertices: (graph: Graph) => graph.vertices,
  arcs: ({ successors, vertices }: Graph) =>
    successors.flatMap((ends, start) => ends.map((end) => [vertices[start], vertices[end]])),
  kernels: (graph: Graph) => sorted(kernels(graph.successors).map((kernel) => vertexSet(graph, kernel))),
  grundy_functions: (graph: Graph) => sorted(grundyFunctions(graph.successors).map((values) => Array.from(values))),
  is_stable: (graph: Graph, vertices: readonly unknown[]) => isStable(graph.successors, numbersOf(graph, vertices)),
  is_absorbing: (graph: Graph, vertices: readonly unknown[]) =>
    isAbsorbing(graph.successors, numbersOf(graph, vertices)),
  largest_stable: (graph: Graph) => vertexSet(graph, largestStable(graph.successors)),
  smallest_absorbing: (graph: Graph) => vertexSet(graph, smallestAbsorbing(graph.successors)),
} satisfies Implementations;
