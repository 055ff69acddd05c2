// The command's summary and its exit code, which share their marks with the editor.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const COMMAND = fileURLToPath(new URL('../../dist/nimber.cjs', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'nimber '));
afterAll(() => rmSync(cwd, { recursive: true }));

const save = (name, text) => writeFileSync(join(cwd, name), text);
const check = (...args) => spawnSync(process.execPath, [COMMAND, 'check', ...args], { cwd, encoding: 'utf8' });

test.each([
  ['', '✓', 0],
  ['exercise "B" { let x = 1 }', '✗', 1],
  ['exercise "B" {}', '✗', 1],
  ['let x = ?', '?', 3],
  ['1 // 0', '✗', 2],
])('with a passed exercise and %j, the file has %s and the exit code is %i', (more, sign, code) => {
  save('a.game', `exercise "A" { assert true }\n${more}`);
  const { status, stdout } = check('a.game');
  expect([/^(.) a\.game: /m.exec(stdout)?.[1], status]).toEqual([sign, code]);
});

test.each(['text', 'junit', 'csv'])('--hide-answers quotes no claim of several files in %s', (format) => {
  save('sheet.game', 'exercise "A" { assert grundy(Nim(700, 77)) == ? }');
  save('solutions.game', 'exercise "A" { assert Nim(700, 77) == *753 }');
  const said = (...flags) => check('sheet.game', 'solutions.game', '--format', format, ...flags).stdout;
  expect(said()).toContain('*753');
  expect(said('--hide-answers')).toContain('solutions.game');
  expect(said('--hide-answers')).not.toContain('*753');
});
