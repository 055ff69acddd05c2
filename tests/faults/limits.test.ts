// Expected values are by counting, or by Winning Ways where a comment says so.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stepsSpent } from '../../server/theory/budget.js';
import { Editor, eventually } from '../lsp/editor.js';
import { evaluate } from '../support/evaluate.js';
import { IS_LONG_RUN, temporaryFolder, textsOf } from './folder.js';

const { save, check } = temporaryFolder();

const nested = (open, inside, close, depth) => open.repeat(depth) + inside + close.repeat(depth);
const chain = (operand, operator, operators) => `${operand} ${operator} `.repeat(operators) + operand;
const numbers = (count) => Array.from({ length: count }, (_, n) => n).join(', ');
const padding = (bytes) => `#${'x'.repeat(998)}\n`.repeat(bytes / 1000);

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ settings: { timeoutSeconds: 100 } });
});
afterAll(() => editor.stop());

describe('past a limit', () => {
  const REFUSED = [
    [padding(2_200_000), /2 MB/],
    [nested('(', '1', ')', 101), /100/],
    [nested('{', '0', '|}', 50_000), /100/],
    [chain('1', '+', 2001), /2,000/],
    [chain('1', '+', 40_000), /2,000/],
    [`[${'1,'.repeat(60_000)}1]`, /100,000/],
    [nested('if true then ', '1', ' else 0', 1999), /nested too deeply/],
    ['Domineering(grid(64, 65))', /4,096/],
    ['grid(10**9, 10**9)', /4,096/],
    ['Domineering("." * 10**7)', /4,096/],
    ['9'.repeat(100_001), /100,000/],
    ['10**10**10', /100,000/],
    ['(1/3)**10**10', /100,000/],
    ['list(1..10**12)', /10,000,000/],
    ['[0] * 10**12', /10,000,000/],
    ['"ab" * 10**7', /10,000,000/],
    ['lists({1}, 10**30)', /10,000,000/],
    ['sorted_lists({1, 2}, 10**400)', /10,000,000/],
    ['put(grid(1, 1), (10**30, 0), "x")', /\(10{30}, 0\)/],
    ['grid(-10**30, 1)', /-10{30} rows/],
    ['subsets(1..60)', /10,000,000/],
    ['def f(n): Int = f(n + 1); f(0)', /200,000/],
  ];

  test('the command refuses, in little memory', async () => {
    const names = REFUSED.map(([source], index) => save(`past-${index}.game`, source));
    const { code, files } = await check(names, { heapMegabytes: 256, flags: ['--memory', '256'] });
    expect(files.map(({ problems }) => problems.map(({ message }) => message))).toEqual(
      REFUSED.map(([, message]) => [expect.stringMatching(message)]),
    );
    expect(code).toBe(2);
  });

  test('the server refuses, and the next edit works', async () => {
    const document = await editor.open('0');
    for (const [index, [source, message]] of REFUSED.entries()) {
      await document.replace(document.text, source);
      await eventually(() => expect(document.diagnostics).toMatchObject([{ message: expect.stringMatching(message) }]));
      await document.replace(source, `${index} + 1`);
      await eventually(() => expect([document.shown, document.diagnostics]).toEqual([{ 1: `${index + 1}` }, []]));
    }
  });
});

describe('just below a limit', () => {
  async function expectAnswers(cases) {
    const { files } = await check([save('below.game', cases.map(([source]) => source).join('\n'))]);
    expect(files[0].problems).toEqual([]);
    expect(textsOf(files[0])).toEqual(cases.map(([, text]) => text));
  }

  test('99 brackets', () =>
    expectAnswers([
      [nested('(', '1', ')', 99), '1'],
      [nested('abs(', '-1', ')', 99), '1'],
      [nested('[', '1', ']', 99), nested('[', '1', ']', 99)],
      [nested('{', '0', '|}', 99), '99 · Left wins'],
    ]));

  test('1,999 operators', () =>
    expectAnswers([
      ...[
        ['+', '2000'],
        ['-', '-1998'],
        ['*', '1'],
        ['/', '1'],
        ['//', '1'],
        ['%', '0'],
        ['**', '1'],
        ['xor', '0'],
        ['<=', 'true'],
      ].map(([operator, text]) => [chain('1', operator, 1999), text]),
      [chain('true', 'and', 1999), 'true'],
      [chain('false', 'or', 1999), 'false'],
      [chain('↑', '+', 1999), '↑2000 · Left wins'],
      [`${'not '.repeat(1999)}true`, 'false'],
      [`2 ** 3 ** 2 ** ${chain('1', '**', 1996)}`, '512'],
      [`${'if false then 1 // 0 else '.repeat(999)}7`, '7'],
      [`${'if false then 0 else '.repeat(1999)}7`, '7'],
      [
        `all((${Array.from({ length: 650 }, (_, k) => `if n <= ${k} then ${k} else `).join('')}650) == n for n in 0..650)`,
        'true',
      ],
    ]));

  test('a board, a number and a collection', () =>
    expectAnswers([
      ['len(options(Domineering(grid(64, 64)), Left))', `${63 * 64}`],
      [`${'9'.repeat(99_999)} + 1 == 10**99999`, 'true'],
      ['list(1..10**7)[10**7 - 1]', '10000000'],
    ]));

  test('a file', () => expectAnswers([[`${padding(1_900_000)}1 + 1`, '2']]));

  test('a written list', () => {
    const items = IS_LONG_RUN ? 49_000 : 10_000;
    return expectAnswers([[`sum([${numbers(items)}])`, `${(items * (items - 1)) / 2}`]]);
  });

  test('a file of many statements', () =>
    expectAnswers(Array.from({ length: IS_LONG_RUN ? 24_000 : 1000 }, (_, n) => [`${n} + 1`, `${n + 1}`])));
});

describe('a value too long to read is cut short, hovered and compared', () => {
  const depth = IS_LONG_RUN ? 100_000 : 10_000;
  test.each([
    // Each level is hotter than the last, so nothing reverses, and it is born a day later.
    ['deep', `def f(n): Game = if n == 0 then ±1 else value({f(n - 1) | -n - 5})`, `f(${depth})`, `f(${depth - 1})`],
    // A sum of switches has two options at each of its 30 levels (Winning Ways, chapter 5).
    ['wide', 'def f(n): Game = value(sum(±k for k in 1..n))', 'f(30)', 'f(29)'],
  ])('%s', async (name, definition, game, other) => {
    const source = `${definition}\nlet G = ${game}\nG == ${other}\nbirthday(G) > birthday(${other})`;
    const document = await editor.open(source);
    await eventually(() =>
      expect(document.shown).toEqual({ 2: expect.stringMatching(/^.{1,200}$/), 3: 'false', 4: 'true' }),
    );
    await eventually(() => expect(document.shown[2]).toMatch(/^[{±].*….* wins$/));
    await eventually(async () => expect(await document.hover('G ==')).toMatch(/Value:.*…/));
    const { code, files } = await check([save(`${name}.game`, source)]);
    expect([code, textsOf(files[0])]).toEqual([0, [expect.stringMatching(/^.{100,1000}….{0,100}$/), 'false', 'true']]);
  });

  test.each(['["a" * 10**7] * 10**5', '[10**99999] * 10**5'])('%s', (source) => {
    const [{ answer }] = evaluate(source).results;
    expect(JSON.stringify(answer).length).toBeLessThan(20_000_000);
    expect(answer.result.datum.omitted).toBeGreaterThan(0);
  });
});

describe('work on a long collection is paid for, so that it can be stopped', () => {
  const LENGTH = 20_000;
  const REPEATS = 20;
  test.each([
    ['[Bool]', `[true] * ${LENGTH}`, 'all(x)'],
    ['[Bool]', `[false] * ${LENGTH}`, 'any(x)'],
    ['[Int]', `list(1..${LENGTH})`, 'replace(x, 0, k)[0] == 0'],
    ['[Int]', `list(1..${LENGTH})`, 'sorted(x)[0] == k'],
    ['{Int}', `set(1..${LENGTH})`, 'k in intersection(x, x)'],
    ['String', `"a" * ${LENGTH}`, '"ab" in x'],
    ['String', `"a" * ${LENGTH}`, 'list(x)[k] == "b"'],
  ])('%s: %s: %s', (type, collection, work) => {
    const stepsFor = (repeats) => {
      const before = stepsSpent();
      const source = `def f(x: ${type}) = len([k for k in 1..${repeats} if ${work}])\nf(${collection})`;
      expect(evaluate(source).results[0].status).toBe('value');
      return stepsSpent() - before;
    };
    expect(stepsFor(1 + REPEATS) - stepsFor(1)).toBeGreaterThan((REPEATS * LENGTH) / 32);
  });
});
