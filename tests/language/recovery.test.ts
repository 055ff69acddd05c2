import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createNimberServices } from '../../server/language/index.js';
import { scan } from '../../server/language/syntax/scanner.js';
import { LIBRARY_FILES } from '../../server/library/index.js';
import { analyse, fatesOf, messagesOf, offsetOf } from './check.js';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const gamesIn = (folder) =>
  readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.game'))
    .map((name) => ({ name, text: read(`${folder}/${name}`) }));

describe('a broken line gets one message, and costs no other statement its hint', () => {
  const after = 'Nim(1)\n-1\n{0 | 1}\ngame H(n) { take 1 }\nassert H(1) == *\nlet y = 2';

  it.each([
    'Nim(3, 4',
    'Nim(3, 4,',
    '{1 | 0',
    '{1 | [0}',
    'let x = (',
    '{1 | 0}}',
    'Clobber("xo',
    'Clobber("""\n  xo\n  ox',
    'Nim(1) = *',
    'else 3',
    'Nim(3) // Left wins if',
    '@ $ ?',
    'game G(n) {\n  take {1, 3,',
    'game G(n) {\n  take {1, 3,\n}',
    'game G(n) {\n  take {1, 3,\n  take 5\n}',
    'game G(n) {\n  take {1, 3}}\n  take 5\n}',
    'game G(n) {\n  take 1',
    'game G(n) { take {1, 3 }',
    'game G(n {\n  take 1\n}',
    'game G(n)\n  take 1\n}',
    'game G(n):\n  take 1',
    'game G(n) {\n  let k = (\n  take k\n}',
    'graph G {\n  A -> B',
    'graph G {\n  A -> (1,\n  B -> C\n}',
    'exercise "a" {',
  ])('%j', (broken) => {
    const source = `assert true\n${broken}\n${after}`;
    const lines = source.split('\n').length;
    expect(messagesOf(analyse(source))).toHaveLength(1);
    const others = [1, ...[5, 4, 3, 2, 1, 0].map((back) => lines - back)].map((line) => `${line} job`);
    expect(fatesOf(source).filter((fate) => fate.endsWith('job'))).toEqual(others);
  });

  it('blocks what uses a broken declaration, directly or not', () => {
    const source = 'game G(n) { take nope }\ndef f(n) = G(n)\nlet a = f(1)\na\nlet b = 1 +\nassert b > 0\nf';
    expect(fatesOf(source)).toEqual(['3 blocked', '4 blocked', '5 broken', '6 blocked', '7 broken']);
    expect(analyse(source).statements[1].work.by).toBe('G');
    expect(messagesOf(analyse(source))).toHaveLength(3);
  });
});

describe('valid files', () => {
  const files = [...gamesIn('acceptance'), ...gamesIn('bench/cases'), ...LIBRARY_FILES];
  const { LangiumParser } = createNimberServices().parser;

  it.each(files)('$name has a job for each claim, and parses whole', ({ text }) => {
    const analysis = analyse(text);
    expect(messagesOf(analysis)).toEqual([]);
    const claims = analysis.statements.filter(({ kind, work }) => kind === 'assert' && work.kind === 'job');
    expect(claims).toHaveLength(text.match(/^assert /gm)?.length ?? 0);
    expect(LangiumParser.parse(text).parserErrors).toEqual([]);
  });
});

describe('any text', () => {
  const samples = [
    'core/values',
    'full/misere-and-kernels',
    'full/diagonal-capture',
    'full/problems/exact-nim',
    'full/problems/arena',
    'full/problems/alquerkonane',
  ].map((name) => read(`acceptance/${name}.game`));

  function expectNothingLost(source) {
    const analysis = analyse(source);
    const messages = messagesOf(analysis);
    expect(messages.filter((message) => /token|Expecting|EOF|undefined|NaN|``/.test(message))).toEqual([]);
    const claims = scan(source).filter(({ type, startsLine }) => type === 'assert' && startsLine);
    const places = [...analysis.statements, ...analysis.problems].map(({ range }) => offsetOf(source, range.start));
    expect(claims.filter(({ start }) => !places.includes(start))).toEqual([]);
    if (analysis.statements.some(({ work }) => work.kind !== 'job')) expect(messages).not.toEqual([]);
    analysis.subjectAt(source.length - 1);
  }

  it('survives every prefix of a file', () => {
    for (const text of samples.slice(2)) {
      for (let end = 0; end <= text.length; end++)
        expectNothingLost(text.slice(Math.max(0, text.lastIndexOf('\n', end - 150)), end));
    }
  });

  it('survives edits of its tokens', () => {
    const spare = [
      ...'()[]{}|*^,;=:-±↑"\n',
      ...'v if else for in let def game graph self move left along as where -> .. //'.split(' '),
    ];
    const edit = fc.tuple(fc.nat(), fc.nat(2), fc.option(fc.constantFrom(...spare)));
    const property = fc.property(
      fc.constantFrom(...samples),
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      (text, edits) => {
        const parts = text.split(/(\w+|\S)/).filter(Boolean);
        for (const [at, removed, added] of edits) parts.splice(at % parts.length, removed, added ?? '');
        expectNothingLost(parts.join(''));
      },
    );
    fc.assert(property, { seed: 1976, numRuns: Number(process.env.NIMBER_FUZZ_RUNS ?? 400) });
  });
});
