import { describe, expect, it } from 'vitest';
import { follow, startTrail } from '../../server/lsp/explorer-tracking.js';

/** One statement a line; a version is written with `;` for its line ends. */
const statementsOf = (version) =>
  version
    .split(';')
    .map((text, line) => ({
      text,
      name: /^let (\w+)/.exec(text)?.[1],
      range: { start: { line, character: 0 }, end: { line, character: text.length } },
    }))
    .filter(({ text }) => text !== '');

const lineOf = (trail) => (trail.gone ? 'gone' : trail.statements[trail.index].range.start.line);
const start = (version, line, text?) =>
  startTrail({ uri: '', position: { line, character: 0 }, text }, statementsOf(version));

function linesThrough(line, first, ...versions) {
  let trail = start(first, line);
  return versions.map((version) => {
    trail = follow(trail, statementsOf(version));
    return lineOf(trail);
  });
}

describe('the explored statement', () => {
  it.each([
    ['moves with lines added and removed above it', 1, ['a;b;c', 'x;y;a;b;c', 'b;c'], [3, 0]],
    ['stays through edits of itself', 1, ['a;b;c', 'a;b2;c', 'a;other;c'], [1, 1]],
    ['is edited together with its neighbours', 1, ['a;b;c', 'a2;b2;c2'], [1]],
    ['is swapped with a neighbour', 1, ['a;b;c', 'b;a;c', 'a;c;b'], [0, 2]],
    ['is told from a twin', 1, ['a;a;a', 'a;b;a'], [1]],
    ['is not taken for a line added just above it', 1, ['a;b', 'a;x;b'], [2]],
    ['is gone when deleted, and is not the next line', 1, ['a;b;c', 'a;c', 'a;c2'], ['gone', 'gone']],
    ['comes back on undo', 1, ['a;b;c', 'a;c', 'a;b;c'], ['gone', 1]],
    ['is cut and pasted elsewhere', 0, ['a;b;c', 'b;c', 'b;c;a'], ['gone', 2]],
    ['is typed anew in its place', 1, ['a;b;c', 'a;;c', 'a;n;c'], ['gone', 1]],
    ['is not replaced by a new line elsewhere', 1, ['a;b;c', 'a;c', 'a;c;n'], ['gone', 'gone']],
    ['is known by its name when both moved and changed', 0, ['let G = 1;b', 'x;b;let G = 2'], [2]],
  ])('%s', (_, line, [first, ...versions], expected) => {
    expect(linesThrough(line, first, ...versions)).toEqual(expected);
  });

  it('is found again by its text, and by nothing else', () => {
    expect(lineOf(start('x;a;b;c;b', 1, 'b'))).toBe(2);
    expect(lineOf(start('a;c', 1, 'b'))).toBe('gone');
  });

  it('is absent from an empty line', () => {
    expect(lineOf(start('a;;c', 1))).toBe('gone');
  });
});
