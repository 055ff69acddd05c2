import type { GraphDeclaration, GraphLine } from '../../program/declaration.js';
import type { Expression, Item } from '../../program/expression.js';
import { GAME, isVertexType, listOf, STRING, sameType, setOf, type Type, VERTEX } from '../../program/types.js';
import type { Declared } from '../declared.js';
import { fail } from '../source-error.js';
import type { Piece } from '../syntax/piece-reader.js';
import type { Line, Node } from '../syntax/tree.js';
import { checkLoop, membersOf } from './collections.js';
import { convert } from './conversions.js';
import { check } from './expressions.js';
import { slipIn } from './graph-slips.js';
import { typeName } from './type-names.js';
import type { Unit } from './unit.js';

/** A line of arcs, with the list of the games of one token on each vertex that it starts with. */
export interface VertexLine {
  readonly piece: Piece;
  readonly positions: Expression;
}

/** Undefined if a line is broken. */
export function checkGraph(
  unit: Unit,
  declared: Declared,
): { declaration: GraphDeclaration; starts: VertexLine[] } | undefined {
  const slip = slipIn(declared);
  if (slip) {
    unit.report(slip);
    return undefined;
  }
  const read = (declared.block.body?.lines ?? []).map(({ head }) => ({
    piece: head,
    lines: unit.check(head, (line) => unit.scoped(() => checkLine(unit, line))) ?? [],
  }));
  if (read.some(({ lines }) => lines.length === 0)) return undefined;
  const types = read.flatMap(({ lines }) => lines.flatMap(endsOf)).map(({ type }) => type);
  const vertex = types.every((type) => sameType(type, types[0])) ? (types[0] ?? STRING) : VERTEX;
  const lines: GraphLine[] = [];
  const starts: VertexLine[] = [];
  for (const { piece, lines: found } of read) {
    unit.check(piece, (line) => {
      const converted = found.map((one) => withVertexType(unit, one, vertex));
      lines.push(...converted);
      const [first] = converted;
      if (first.kind !== 'arcs') return;
      const graph = unit.make(line, { kind: 'Graph', vertex }, { kind: 'global', key: declared.key });
      const written = first.from.map((value) => ({ value, loop: first.loop }));
      // A loop may start many arcs at one vertex.
      const vertices: Item[] =
        first.loop.length === 0
          ? written
          : [membersOf(unit, unit.make(line, setOf(vertex), { kind: 'collection', items: written }))];
      const items = vertices.map(({ value, loop }) => ({
        value: unit.make(line, GAME, { kind: 'position', ruleset: graph, state: [value] }),
        loop,
      }));
      starts.push({ piece, positions: unit.make(line, listOf(GAME), { kind: 'collection', items }) });
    });
  }
  return { declaration: { kind: 'graph', name: declared.name, vertex, lines }, starts };
}

/** `A -> B -> C` gives a line for each arrow. */
function checkLine(unit: Unit, line: Line): GraphLine[] {
  if (line.kind !== 'arcs' && line.kind !== 'goal') return [];
  const site = unit.site(line);
  const loop = checkLoop(unit, line.steps);
  const vertices = (nodes: readonly Node[]): Expression[] => nodes.map((node) => checkVertex(unit, node));
  if (line.kind === 'goal')
    return [{ kind: 'goal', site, loop, winner: line.winner, vertices: vertices(line.vertices) }];
  const ends = line.ends.map(vertices);
  return (line.arrows.length > 0 ? line.arrows : ['->']).map((arrow, index) => ({
    kind: 'arcs',
    site,
    loop,
    mover: line.mover,
    from: ends[index],
    to: ends[index + 1] ?? [],
    bothWays: arrow === '--',
  }));
}

function checkVertex(unit: Unit, node: Node): Expression {
  if (node.kind === 'name' && !unit.findLocal(node))
    return unit.make(node, STRING, { kind: 'string', value: node.name });
  const vertex = check(unit, node);
  return isVertexType(vertex.type) ? vertex : fail({ code: 'not-a-vertex', found: typeName(vertex.type) }, node);
}

function endsOf(line: GraphLine): readonly Expression[] {
  return line.kind === 'goal' ? line.vertices : [...line.from, ...line.to];
}

function withVertexType(unit: Unit, line: GraphLine, vertex: Type): GraphLine {
  const each = (ends: readonly Expression[]): Expression[] => ends.map((end) => convert(unit, end, vertex));
  return line.kind === 'goal'
    ? { ...line, vertices: each(line.vertices) }
    : { ...line, from: each(line.from), to: each(line.to) };
}
