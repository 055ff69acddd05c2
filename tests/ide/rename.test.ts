import { describe, expect, it } from 'vitest';
import { foldsOf, outlineOf } from '../../server/ide/outline.js';
import { rename } from '../../server/ide/rename.js';
import { edited } from '../../server/language/text/source-error.js';
import { analyse, atCursor, projectOf } from '../language/check.js';

/** The texts of the files that change, by their names, or the refusal. */
function renamed(marked, name, files = {}) {
  const project = projectOf({ ...files, 'main.game': marked.replace('‸', '') });
  const result = rename(...atCursor(marked, files), name, project);
  if ('code' in result) return result;
  const textOf = ({ file, occurrences }) =>
    edited(
      file.text,
      occurrences.map(({ span }) => ({ span, text: name })),
    );
  return Object.fromEntries(result.map((one) => [one.file.uri.replace('file:///folder/', ''), textOf(one)]));
}

describe('rename', () => {
  it.each([
    'let ⟦G⟧ = *\n⟦G⟧ + ⟦G⟧ # G\n"G"\n[G for G in 1..3]',
    'def f(⟦n⟧, m = ⟦n⟧) = *⟦n⟧\nf(⟦n⟧ = 1)\ndef g(n) = f(⟦n⟧ = n)',
    'game G[⟦S⟧ = {1}](n) { take ⟦S⟧; move self[⟦S⟧ = ⟦S⟧](0) if n > 0 }\nG[⟦S⟧ = {2}](3)',
    'game G(a, ⟦b⟧) { move self(⟦b⟧ = 0, a = a) if ⟦b⟧ > 0 }\nlet H = G\nH(1, ⟦b⟧ = 2)',
    'game ⟦G⟧(n) { move self(0) + ⟦G⟧(0) if n > 0 }\nassert a >= 0 for ⟦G⟧(a) in options(⟦G⟧(1))',
    'game G(n) { take ⟦k⟧ for ⟦k⟧ in 1..n as "k = {⟦k⟧}, {{k}}"; take k for k in 1..2 }',
    'def f(a) = ⟦a⟧ + b where b = ⟦a⟧, ⟦a⟧ = a + 1',
    'exercise "1" { let ⟦x⟧ = 1; assert ⟦x⟧ == 1 }\nexercise "2" { let x = 1; assert x == 1 }',
    'let ⟦A⟧ = 1\ngraph G { A -> B; ⟦A⟧ + 1 -> 3 }',
    'def f(⟦n⟧) = ⟦n⟧\nNim(n,',
  ])('%j, from each of its places', (marked) => {
    const expected = { 'main.game': marked.replace(/⟦.*?⟧/g, "règle'") };
    for (const { index } of marked.matchAll(/⟦/g)) {
      const source = `${marked.slice(0, index)}‸${marked.slice(index)}`.replace(/[⟦⟧]/g, '');
      expect(renamed(source, "règle'")).toEqual(expected);
    }
  });

  it('reaches the file that declares a name, and all that import it', () => {
    const files = {
      'rules.game': 'game G(n) { take 1 }',
      'sub/other.game': 'import "../rules.game"\nG(n = 2)',
      'apart.game': 'let G = 1 # import',
    };
    expect(renamed('import "rules.game"\n‸G(1)', 'H', files)).toEqual({
      'main.game': 'import "rules.game"\nH(1)',
      'rules.game': 'game H(n) { take 1 }',
      'sub/other.game': 'import "../rules.game"\nH(n = 2)',
    });
    expect(renamed('import "rules.game"\nG(‸n = 1)', 'm', files)['sub/other.game']).toContain('G(m = 2)');
  });

  it.each([
    ['‸Nim(3)', 'x', 'built-in'],
    ['‸grundy(*)', 'x', 'built-in'],
    ['Wythoff(‸a = 1, b = 2)', 'x', 'built-in'],
    ['game G(n) { move ‸self(0) }', 'x', 'no-name'],
    ['‸1', 'x', 'no-name'],
    ...['if', 'mod', 'self'].map((name) => ['let ‸a = 1', name, 'reserved']),
    ...['', '2a', 'a b', 'a#', '↑', 'a-b'].map((name) => ['let ‸a = 1', name, 'bad-name']),
    ['let ‸a = 1\n{0 | v}', 'v', 'clash'],
    ['let ‸a = 1\n2v2', 'v2', 'clash'],
    ['let ‸a = 1\nlet b = 2', 'b', 'clash'],
    ['let ‸a = 1\ndef f(n) = a + n', 'n', 'clash'],
    ['let a = 1\ndef f(‸n) = a + n', 'a', 'clash'],
    ['let ‸a = 1\noutcome(*) == N', 'N', 'clash'],
    ['game ‸G(n) { take 1 }\nNim(3)', 'Nim', 'clash'],
    ['graph G { ‸k -> A for k in ["x"] }', 'A', 'clash'],
    ['game G(n) { let ‸p = Left; each take 1 if p == player }', 'player', 'clash'],
    ['let ‸a = 1\nNim(a,', 'b', 'broken-line'],
    ['let ‸a = 1\nnonsense + a', 'b', 'broken-line'],
    ['let ‸a = 1\nassert nonsense as "{a}"', 'b', 'broken-line'],
    ['game G(‸n) {\n  take 1..n if\n}', 'm', 'broken-line'],
  ])('refuses %j to %j', (marked, name, code) => expect(renamed(marked, name).code).toBe(code));

  it('refuses a name that would capture one in an importing file', () => {
    const refusal = renamed('let ‸a = 1', 'v', { 'user.game': 'import "main.game"\n\nv' });
    expect(refusal).toEqual({ code: 'clash', name: 'v', line: 3, file: 'user.game' });
  });
});

describe('the structure of a file', () => {
  const { file } = analyse(`# One
# Two
game G[S = {1}](n) {
  take S as "some"
  misere
}
graph H { A -> B }
def f(n): Int =
  n
exercise "First" {
  let b = Clobber("""
    #x
    #o
  """)
  assert b == *
}
assert true
let broken = (`);

  it('has an outline', () => {
    const shown = ({ kind, name, detail, children }) => [`${kind} ${name}${detail}`, ...children.map(shown)];
    expect(outlineOf(file).map(shown)).toEqual([
      ['game G[S = {1}](n)', ['clause some'], ['clause misere']],
      ['graph H'],
      ['def f(n)'],
      ['exercise First', ['let b'], ['assert assert b == *']],
      ['let broken'],
    ]);
  });

  it('folds, and takes no wall for a comment', () => {
    const folds = foldsOf(file).map(
      ({ startLine, endLine, isComment }) => `${startLine}-${endLine}${isComment ? '#' : ''}`,
    );
    expect(folds).toEqual(['0-1#', '2-4', '7-8', '9-14', '10-12']);
  });
});
