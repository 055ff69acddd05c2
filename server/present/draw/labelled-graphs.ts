// For a file, which has no button to go from one to the next: a graph once for each kernel and Grundy function.

import type { GraphStudy, LabellingsStudy } from '../../protocol/studies.js';
import type { Style } from '../notation/style.js';
import { countText } from './labellings.js';
import { rememberingLayout } from './layers.js';
import { remark } from './marks.js';
import { range } from './pictures/picture.js';
import { drawPositionGraph, type GraphOptions } from './position-graph.js';
import { type Figure, flow, stack } from './shape.js';

/** Of each kind. A large graph is drawn fewer times. */
const MOST_COPIES = 24;
const MOST_NODES = 400;
const WIDTH = 1400;
const GAP = 36;

export function drawLabelledGraphs(
  graph: GraphStudy,
  studies: readonly LabellingsStudy[],
  style: Style,
  options: GraphOptions,
): Figure {
  const room = Math.min(MOST_COPIES, Math.ceil(MOST_NODES / graph.nodes.length));
  const layOut = rememberingLayout();
  const parts = studies.flatMap((study) => {
    const shown = Math.min(room, study.found.length);
    const copies = range(Math.max(1, shown)).map((index) =>
      drawPositionGraph(graph, style, { ...options, layOut, labelling: { study, index } }),
    );
    const others = study.count === undefined ? undefined : study.count - shown;
    return [
      flow(copies, WIDTH, GAP),
      others !== 0 && remark(style.say(`draw.labellings.${study.of}.others`, { count: countText(others, style) }), 0),
    ];
  });
  return stack(parts, GAP);
}
