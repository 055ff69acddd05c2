import { existsSync, linkSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandFolder, IS_WINDOWS } from './folder.js';

const { save, read, pathOf, nimber, nimberOnFullDisk } = commandFolder();
const SHEET = 'assert 1 == 2 as "égalité"\n{0 | *}\n';
save('sheet.game', SHEET);

describe('-o', () => {
  test.each(['text', 'json', 'junit', 'csv'])('gets what check would print as %s', async (format) => {
    const withoutTimes = (text) => text.replace(/"ms":[\d.]+|time="[\d.]+"/g, '');
    const printed = await nimber('check', 'sheet.game', '--format', format);
    const name = save(`marks.${format}`, 'an older and longer report\n'.repeat(100));
    expect(await nimber('check', 'sheet.game', '--format', format, '-o', name)).toEqual({ ...printed, stdout: '' });
    expect([printed.code, withoutTimes(read(name))]).toEqual([1, withoutTimes(printed.stdout)]);
  });

  test('gets the result of eval, but no error, and leaves -omega an expression', async () => {
    expect(await nimber('eval', '-omega', '-o', 'value.txt')).toEqual({ code: 0, stdout: '', stderr: '' });
    expect(await nimber('eval', '1 +', '-o', 'value.txt')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('error'),
    });
    expect(read('value.txt')).toBe('-ω\n');
  });

  test('never overwrites a .game file or an input, under any name', async () => {
    linkSync(pathOf('sheet.game'), pathOf('twin.csv'));
    if (!IS_WINDOWS) symlinkSync(save('other.game', SHEET), pathOf('alias.csv'));
    for (const name of ['sheet.game', 'new.GAME', 'twin.csv', ...(IS_WINDOWS ? [] : ['alias.csv'])]) {
      const refused = { code: 2, stdout: '', stderr: expect.stringContaining('not written to a .game file') };
      expect(await nimber('check', 'sheet.game', '-o', name)).toEqual(refused);
      expect(existsSync(pathOf(name)) && read(name)).toBe(name !== 'new.GAME' && SHEET);
    }
  });

  test.each(['no/such/folder.csv', '.'])('%s is an error', async (name) => {
    const { code, stderr } = await nimber('check', 'sheet.game', '-o', name);
    expect([code, stderr]).toEqual([2, `${name}: error: This file cannot be written.\n`]);
  });

  test.skipIf(IS_WINDOWS)('leaves no half of a file', async () => {
    const { code } = await nimberOnFullDisk('eval', '2 ** 9000', '-o', 'long.txt');
    expect([code, existsSync(pathOf('long.txt'))]).toEqual([2, false]);
  });
});

test('no two cases of a class in JUnit have one name', async () => {
  const source = 'assert true as "a"; assert false as "a"\nassert true as "a (2)"\nassert 1 < 2\nassert 1 < 2';
  const { stdout } = await nimber('check', save('twice.game', source), 'twice.game', '--format', 'junit');
  const names = [...stdout.matchAll(/<testcase classname="twice.game" name="(.*?)"/g)].map(([, name]) => name);
  expect([names.slice(0, 2), new Set(names).size]).toEqual([['a', 'a (2)'], 10]);
});

describe('--with a file that has trouble', () => {
  save('blanks.game', 'let n = 4\nassert n == ?\nlet answer = ?');
  save('errors.game', 'let n = 4\n1 +* 2)\nimport "gone.game"\ndef f(k) = k + true\ngmae Kayles(n) { take 1 }');

  test('says nothing of a blank that the expression does not need', async () => {
    expect(await nimber('eval', 'n + 1', '--with', 'blanks.game')).toEqual({ code: 0, stdout: '5\n', stderr: '' });
  });

  test('warns of an error that it does not need', async () => {
    expect(await nimber('eval', 'grundy(Nim(n))', '--with', 'errors.game')).toEqual({
      code: 0,
      stdout: '4\n',
      stderr: expect.stringMatching(/^expression:1:1: warning: .* line 2: [^\n]*\n$/),
    });
  });

  test.each([
    ['answer + 1', 'blanks.game', 3],
    ['f(n)', 'errors.game', 4],
    ['Kayles(4)', 'errors.game', 5],
  ])('names the error that %s needs', async (expression, file, line) => {
    const { code, stderr } = await nimber('eval', expression, '--with', file);
    expect([code, stderr]).toEqual([2, expect.stringMatching(`error: .* has an error on line ${line}:`)]);
  });
});
