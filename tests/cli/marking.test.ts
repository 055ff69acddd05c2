// Expected values: Bouton's rule for Nim, and Winning Ways for the rest.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SaxesParser } from 'saxes';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { ProgressLine } from '../../server/cli/progress-line.js';
import { SECRETIVE_SHEET, SECRETS } from '../support/secretive-sheet.js';

const COMMAND = fileURLToPath(new URL('../../dist/nimber.cjs', import.meta.url));
const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
const endless = (size) => `assert Domineering(grid(9, ${size})) == 0`;

const root = mkdtempSync(join(tmpdir(), 'nimber élèves '));
afterAll(() => rmSync(root, { recursive: true }));

function save(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

async function check(...args) {
  const run = await new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, 'check', ...args], { cwd: root }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
  expect(run.stderr).toBe('');
  expect(run.stdout).not.toMatch(/Nimber itself failed/);
  return run;
}

const filesOf = async (...args) => JSON.parse((await check(...args, '--format', 'json')).stdout).files;

/** Throws unless the text is well-formed. */
function elementsOf(xml) {
  const parser = new SaxesParser();
  const elements = [];
  parser.on('opentag', ({ name, attributes }) => elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

function cellsOf(csv) {
  expect(csv).toMatch(/^\ufeff[^\r\n]*\r\n([^\r\n]*\r\n)*$/);
  const cells = (row) => [...`${row},`.matchAll(/(?:"((?:[^"]|"")*)"|(\d*)),/gy)];
  const rows = csv.slice(1, -2).split('\r\n');
  return rows.map((row) => cells(row).map(([, text, number]) => text?.replaceAll('""', '"') ?? number));
}

const MIXED = `exercise "Tas, été" {
  assert grundy(Nim(3, 5)) == 6
  assert grundy(Nim(3, 6)) == 6 as "second"
}
exercise "Right" { assert {0 | 0} == * }
exercise "Blank" { let n = ?; assert "n" == "n" * n }
exercise "Mangled" {
  assert true
  asert false
}
exercise "Slow" { assert true; ${endless(9)} }
exercise "Emptied" { }
assert 1 == 1`;

describe('folders', () => {
  test('are searched at any depth, in natural order, without hidden files or loops', async () => {
    const names = ['b10.game', 'Zoé/a.GAME', 'b2.game', 'Émile.game', '.git/x.game', '._b2.game', 'notes.txt'];
    save(Object.fromEntries(names.map((name) => [`order/${name}`, '1'])));
    symlinkSync(join(root, 'order'), join(root, 'order/Zoé/again'), 'junction');
    const paths = (await filesOf('order')).map(({ path }) => path);
    expect(paths).toEqual(['b2.game', 'b10.game', 'Émile.game', 'Zoé/a.GAME'].map((name) => join('order', name)));
  });

  test('with no game, or with the name of one, are plain errors', async () => {
    save({ 'none/notes.txt': '', 'x.game/a.game': '1' });
    const { code, stdout } = await check('none', 'x.game');
    expect(code).toBe(2);
    expect(stdout).toContain('none:1:1: error: This folder holds no .game file.');
    expect(stdout).toContain('x.game:1:1: error: This is a folder, not a file.');
  });

  test('a broken, huge or endless file changes no mark of another', async () => {
    const good = 'exercise "1" { assert grundy(Kayles(11)) == 6 }';
    save({
      'class/1.game': Array.from({ length: 300 }, (_, index) => endless(9 + index)).join('\n'),
      'class/2.game': good,
      'class/3.game': Buffer.from([0, 1, 2, 0, 0, 255, 254, 0]),
      'class/4.game': '1\n'.repeat(3_000_000),
      'class/5.game': `exercise "1" { assert ${'('.repeat(5000)}`,
      'class/6.game': 'def f(n): Int = f(n + 1)\nassert f(0) == 1',
      'class/7.game': good.replace('== 6', '== 2 * 3'),
    });
    const files = await filesOf('class', '--timeout', '1');
    const statuses = files.map(({ results }) => [...new Set(results.map(({ status }) => status))]);
    expect([statuses[0], statuses[1], statuses[6]]).toEqual([['undecided'], ['passed'], ['passed']]);
    expect(statuses[5]).not.toContain('passed');
    for (const index of [2, 3, 4]) expect(files[index].problems[0].severity).toBe('error');
    const texts = files[0].results.map(({ text }) => text);
    expect(texts[0]).toMatch(/out of time after 1 s.*try --timeout 6/);
    expect(texts[20]).toMatch(/out of time after 0.05 s.*try it alone/);
    expect(texts[299]).toMatch(/stopped.*try it alone/);
  }, 120_000);
});

describe('marks', () => {
  save({ 'mixed.game': MIXED });
  const mixed = (...flags) => check('mixed.game', '--timeout', '0.5', ...flags);

  test('are summed up by file and exercise', async () => {
    expect((await mixed()).stdout.split('\n\n')[1].split('\n')).toEqual([
      '✗ mixed.game: 1 of 6 exercises passed · 1 error',
      '  ✗ Tas, été: 1 of 2 claims held',
      '  ✓ Right',
      '  ✗ Blank: not answered',
      '  ✗ Mangled: 1 of 1 claim held · 1 error',
      '  ? Slow: 1 of 2 claims held · 1 undecided',
      '  - Emptied: no claim',
      '  ✓ outside any exercise',
    ]);
  });

  test('name their exercise in JSON', async () => {
    const { results } = JSON.parse((await mixed('--format', 'json')).stdout).files[0];
    expect(results[0]).toMatchObject({ line: 2, status: 'passed', exercise: 'Tas, été' });
    expect(results[4]).toMatchObject({ line: 6, status: 'failed', text: '✗ not answered', exercise: 'Blank' });
    expect(results.at(-1)).not.toHaveProperty('exercise');
  });

  test('have a row each in CSV, as has a file that cannot be read', async () => {
    const rows = cellsOf((await mixed('absent.game', '--format', 'csv')).stdout);
    expect(rows[0]).toEqual(['file', 'exercise', 'exercise mark', 'line', 'claim', 'mark', 'detail']);
    expect(rows[2]).toEqual([
      'mixed.game',
      'Tas, été',
      'failed',
      '3',
      'second',
      'failed',
      'False claim: second: 5 == 6 is false.',
    ]);
    expect(rows[4][4]).toBe('"n" == "n" * n');
    expect(rows.slice(3).map((row) => `${row[1]}: ${row[2]}, ${row[5]}`)).toEqual([
      'Right: passed, passed',
      'Blank: not answered, not answered',
      'Mangled: error, passed',
      'Mangled: error, error',
      'Slow: undecided, passed',
      'Slow: undecided, undecided',
      'Emptied: no claim, no claim',
      ': , passed',
      ': , error',
    ]);
  });

  test('are test cases in JUnit, where undecided is no pass', async () => {
    const { stdout } = await mixed('--format', 'junit');
    const elements = elementsOf(stdout);
    expect(elements[1]).toMatchObject({ name: 'mixed.game', tests: '10', failures: '3', errors: '2', skipped: '0' });
    expect(elements.flatMap(({ tag, type }) => (type ? `${tag} ${type}` : []))).toEqual([
      'failure failed',
      'failure unanswered',
      'error error',
      'error undecided',
      'failure empty',
    ]);
    expect(stdout).toContain('expected: 5\nactual: 6');
  });

  test('keep any title, label or path as text', async () => {
    const texts = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1', 'a;=1', '<b> & ]]> \u0008\uffff', "l'été"];
    save({ '=cmd.game': texts.map((text) => `exercise "${text}" { assert false as "${text}" }`).join('\n') });
    const rows = cellsOf((await check('=cmd.game', '--format', 'csv')).stdout).slice(1);
    expect(rows.map((row) => row[5])).toEqual(texts.map(() => 'failed'));
    expect(rows[0].slice(0, 5)).toEqual(["'=cmd.game", "'=1+1", 'failed', '1', "'=1+1"]);
    expect(rows.flat().filter((cell) => /(^\s*|;)[=+\-@]/.test(cell))).toEqual([]);
    expect(rows.at(-1)[1]).toBe("l'été");
    const cases = elementsOf((await check('=cmd.game', '--format', 'junit')).stdout).filter(
      ({ tag }) => tag === 'testcase',
    );
    expect(cases.map(({ name }) => name)).toContain("l'été");
    expect(cases).toHaveLength(texts.length);
    expect((await check('=cmd.game', '--format', 'csv', '--csv-separator', ';')).stdout).toMatch(
      /^\ufeff"file";"exercise";/,
    );
  });
});

test.each(['text', 'json', 'junit', 'csv'])('--hide-answers gives no value away in %s', async (format) => {
  save({ 'secret.game': SECRETIVE_SHEET });
  const [shown, hidden] = await Promise.all(
    [[], ['--hide-answers']].map((flags) => check('secret.game', '--format', format, ...flags)),
  );
  const withoutTimes = ({ stdout }) => stdout.replace(/"ms":[\d.]+|time="[\d.]+"/g, '');
  expect(withoutTimes(shown)).toMatch(SECRETS);
  expect(withoutTimes(hidden)).not.toMatch(SECRETS);
  expect(hidden.stdout).toMatch(/✓|passed|tests="\d/);
  expect(hidden.code).toBe(shown.code);
});

describe('the example sheet', () => {
  test('is unanswered, with no error', async () => {
    const { code, stdout } = await check(example('sheet.game'));
    expect(code).toBe(1);
    expect(stdout.match(/^ {2}✗ .*: not answered$/gm)).toHaveLength(15);
    expect(stdout).not.toMatch(/error|warning/);
  });

  test('has solutions that pass, and that differ from it only in its blanks', async () => {
    const { code, stdout } = await check(example('sheet-solutions.game'));
    expect([code, stdout]).toEqual([0, expect.stringContaining('15 of 15 exercises passed')]);
    const [sheet, solutions] = ['sheet.game', 'sheet-solutions.game'].map((name) =>
      readFileSync(example(name), 'utf8')
        .replace(/^(#.*\n)*/, '')
        .split('\n'),
    );
    const blanked = solutions.map((line, index) =>
      / \?$/.test(sheet[index]) ? `${line.slice(0, sheet[index].length - 1)}?` : line,
    );
    expect(blanked).toEqual(sheet);
  });
});

test.each([true, false])('progress is drawn and then erased, only on a terminal (%s)', (isTTY) => {
  vi.useFakeTimers();
  const written = [];
  const line = new ProgressLine({ isTTY, write: (text) => written.push(text) });
  line.show('1 of 2 files');
  vi.advanceTimersByTime(1000);
  line.show('');
  vi.advanceTimersByTime(1000);
  vi.useRealTimers();
  expect(written.slice(-2)).toEqual(isTTY ? ['\r\u001b[K1 of 2 files (1 s)', '\r\u001b[K'] : []);
});
