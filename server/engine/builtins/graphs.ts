import { BOOL, INT } from '../../program/types.js';
import {
  grundyFunctions,
  isAbsorbing,
  isStable,
  kernels,
  largestStable,
  smallestAbsorbing,
} from '../../solve/graphs/index.js';
import { sorted } from '../model/games/ordering.js';
import type { GraphRuleset } from '../rulesets/graph.js';
import type { Builtins } from './entry.js';
import { list, set, T, type TypePattern, takes, unordered } from './signatures.js';

function vertexSet(graph: GraphRuleset, numbers: readonly number[]): unknown[] {
  return sorted(numbers.map((number) => graph.vertices[number]));
}

function numbersOf(graph: GraphRuleset, vertices: readonly unknown[]): number[] {
  return sorted(vertices.map((vertex) => graph.numberOf(vertex)));
}

const GRAPH: TypePattern = { kind: 'Graph', vertex: T };

const onPath = (claim: string): string => `graph Path { 1 -> 2; 2 -> 3 }\nassert ${claim}`;

export const GRAPHS = {
  vertices: {
    meaning: 'The list of the vertices of a graph.',
    example: onPath('vertices(Path) == [1, 2, 3]'),
    signatures: [takes({ graph: GRAPH }, list(T))],
    asks: 'nothing',
    keepsImpartiality: true,
    run: (graph: GraphRuleset) => graph.vertices,
  },
  arcs: {
    meaning: 'The list of the arcs of a graph, as pairs of vertices.',
    example: onPath('arcs(Path) == [(1, 2), (2, 3)]'),
    signatures: [takes({ graph: GRAPH }, unordered({ kind: 'Tuple', items: [T, T] }))],
    asks: 'nothing',
    keepsImpartiality: true,
    run: ({ successors, vertices }: GraphRuleset) =>
      successors.flatMap((ends, start) => ends.map((end) => [vertices[start], vertices[end]])),
  },
  kernels: {
    meaning: 'All the sets that are both stable and absorbing. A graph with cycles may have none, or several.',
    example: onPath('kernels(Path) == [{1, 3}]'),
    signatures: [takes({ graph: GRAPH }, unordered(set(T)))],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset) => sorted(kernels(graph.successors).map((kernel) => vertexSet(graph, kernel))),
  },
  grundy_functions: {
    meaning: 'All the ways to give each vertex the mex of its successors, as lists in the order of `vertices`.',
    example: onPath('grundy_functions(Path) == [[0, 1, 0]]'),
    signatures: [takes({ graph: GRAPH }, unordered(list(INT)))],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset) => sorted(grundyFunctions(graph.successors).map((values) => Array.from(values))),
  },
  is_stable: {
    meaning: 'Whether no arc joins two vertices of the set.',
    example: onPath('is_stable(Path, {1, 3})'),
    signatures: [takes({ graph: GRAPH, S: set(T) }, BOOL)],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset, vertices: readonly unknown[]) => isStable(graph.successors, numbersOf(graph, vertices)),
  },
  is_absorbing: {
    meaning: 'Whether every vertex outside the set has an arc into it.',
    example: onPath('is_absorbing(Path, {2, 3})'),
    signatures: [takes({ graph: GRAPH, S: set(T) }, BOOL)],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset, vertices: readonly unknown[]) =>
      isAbsorbing(graph.successors, numbersOf(graph, vertices)),
  },
  largest_stable: {
    meaning: 'A stable set with as many vertices as can be.',
    example: onPath('largest_stable(Path) == {1, 3}'),
    signatures: [takes({ graph: GRAPH }, set(T))],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset) => vertexSet(graph, largestStable(graph.successors)),
  },
  smallest_absorbing: {
    meaning: 'An absorbing set with as few vertices as can be.',
    example: onPath('len(smallest_absorbing(Path)) == 2'),
    signatures: [takes({ graph: GRAPH }, set(T))],
    asks: 'solver',
    keepsImpartiality: true,
    run: (graph: GraphRuleset) => vertexSet(graph, smallestAbsorbing(graph.successors)),
  },
} satisfies Builtins;
