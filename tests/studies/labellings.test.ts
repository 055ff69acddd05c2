// Kernels and Grundy functions are checked against their definitions, by trying every labelling.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawLabelledGraphs } from '../../server/present/draw/labelled-graphs.js';
import { hasLabellings, isLeftOpenByDraws } from '../../server/present/draw/labellings.js';
import { drawPositionGraph } from '../../server/present/draw/position-graph.js';
import { ofClass, STYLE, textsOf } from '../draw/figures.js';
import { explore } from '../support/explore.js';

const cycle = (length) => `graph G { k -> (k + 1) mod ${length} for k in 0..${length - 1} }\nG(0)`;
const graphOf = (source, variation = undefined) => explore(source).study({ kind: 'graph', most: 120 }, [], variation);
const labellingsOf = (source, of, from = 0) => explore(source).study({ kind: 'labellings', most: 120, of, from });
const said = (figure) => textsOf(figure).join(' ');

function everyLabelling(size, values) {
  return size === 0
    ? [[]]
    : everyLabelling(size - 1, values).flatMap((rest) => [...Array(values).keys()].map((value) => [...rest, value]));
}

it('the labellings of a graph are those that the definitions give', () => {
  const arcs = fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { maxLength: 8 });
  const agrees = fc.property(arcs, fc.nat(3), (pairs, token) => {
    const source = `graph G {\n  k for k in 0..3\n${pairs.map(([from, to]) => `  ${from} -> ${to}\n`).join('')}}\nG(${token})`;
    const vertices = graphOf(source).nodes.map(({ form }) => Number(form.terms[0].state[0].value.numerator));
    const after = (values, node) =>
      pairs.filter(([from]) => from === vertices[node]).map(([, to]) => values[vertices.indexOf(to)]);
    const mex = (some) => [0, 1, 2, 3, 4].find((value) => !some.includes(value));
    const found = (of) =>
      labellingsOf(source, of)
        .found.map(({ values }) => values)
        .sort();
    const fitting = (count, rule) =>
      everyLabelling(4, count).filter((values) => values.every((value, node) => value === rule(after(values, node))));
    expect(found('kernels')).toEqual(fitting(2, (next) => Number(next.includes(0))));
    expect(found('grundy-functions')).toEqual(fitting(4, mex));
  });
  fc.assert(agrees, { seed: 3, numRuns: 25 });
});

it('the first kernels come though there are too many to count', () => {
  const pairs = 'graph G { 2 * k -- 2 * k + 1 for k in 0..39 }\nG(0)';
  const { found, count } = labellingsOf(pairs, 'kernels', 50);
  expect([new Set(found.map(({ values }) => values.join())).size, count]).toEqual([50, undefined]);
});

describe('a drawing of a graph', () => {
  const drawn = (source) =>
    drawLabelledGraphs(
      graphOf(source),
      ['kernels', 'grundy-functions'].map((of) => labellingsOf(source, of)),
      STYLE,
      {},
    );

  it('shows both kernels and both Grundy functions of a square', () => {
    const figure = drawn(cycle(4));
    expect(textsOf(figure).filter((text) => / of 2/.test(text))).toEqual([
      'Kernel 1 of 2: {0, 2}',
      'Kernel 2 of 2: {1, 3}',
      'Grundy function 1 of 2',
      'Grundy function 2 of 2',
    ]);
    const marked = ofClass(figure, 'card').filter(({ children }) => children[0].attributes.class === 'frame lost');
    expect(marked.map(({ attributes }) => attributes['data-node']).join('')).toBe('02130213');
  });

  it('says that a triangle has none', () => expect(said(drawn(cycle(3)))).toMatch(/no kernel.*no Grundy function\./));

  it('turns to kernels unasked only where there are draws, and never in misère play', () => {
    const graphs = [graphOf(cycle(4)), graphOf('Nim(2)'), graphOf(cycle(4), { misere: true }), graphOf('Nim(1000)')];
    expect(graphs.map(isLeftOpenByDraws)).toEqual([true, false, false, false]);
    expect(graphs.map(hasLabellings)).toEqual([true, true, false, false]);
  });

  it.each([
    ['Nim(2, 2)', true],
    ['misere(Nim(2, 2))', false],
    ['Marienbad(2, 2)', false],
    ['game G(n) {\n  take 1, 2\n  next wins if n == 0\n}\nG(4)', false],
    ['Domineering(grid(2, 2))', false],
  ])('of %j calls the lost positions its kernel: %s', (source, expected) =>
    expect(said(drawPositionGraph(graphOf(source), STYLE)).includes('kernel')).toBe(expected),
  );

  it('says once that play is misère', () => {
    expect(said(drawPositionGraph(graphOf('misere(Nim(2, 25))'), STYLE)).match(/mis.re/gi)).toHaveLength(1);
  });
});
