import type { WrittenGraph } from '../../../protocol/studies.js';
import { describe, sideName } from '../../model/games/describe.js';
import type { Game } from '../../model/games/game.js';
import { rulesetOf } from '../../model/games/ruleset.js';
import { GraphRuleset } from '../../rulesets/graph.js';

const MOST_VERTICES = 100;
const MOST_ARCS = 600;

export function graphsUnder({ terms }: Game): WrittenGraph[] {
  return [...new Set(terms.map((term) => rulesetOf(term.space)))]
    .filter((ruleset) => ruleset instanceof GraphRuleset)
    .filter((graph) => graph.vertices.length <= MOST_VERTICES && graph.successors.flat().length <= MOST_ARCS)
    .map(describeGraph);
}

function describeGraph(graph: GraphRuleset): WrittenGraph {
  const { name, state, vertices, rules } = graph;
  return {
    name,
    vertices: vertices.map((vertex, index) => {
      const winner = rules.goals.get(index);
      return { vertex: describe(vertex, state[0].type), goalOf: winner === undefined ? undefined : sideName(winner) };
    }),
    arcs: arcsOf(graph),
  };
}

export function arcsOf({ successors, rules }: GraphRuleset): WrittenGraph['arcs'] {
  const [left, right] = rules.arcs;
  return successors.flatMap((targets, from) =>
    targets.map((to) => ({ from, to, side: !right[from].has(to) ? 'left' : left[from].has(to) ? 'both' : 'right' })),
  );
}
