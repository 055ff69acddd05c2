import { expect, it } from 'vitest';
import { analyse, declarationsOf, fatesOf, lastJob, messagesOf } from './check.js';

it('finds a file from the folder of the file that imports it', () => {
  const files = { 'mes règles/a.game': 'import "../b.game"\nlet a = b', 'b.game': 'let b = 1' };
  const source = 'import "mes règles\\a.game"\na';
  expect(declarationsOf(lastJob(source, files)).size).toBe(2);
  expect(analyse(source, files).imports).toEqual(['file:///folder/mes%20r%C3%A8gles/a.game', 'file:///folder/b.game']);
});

it('keeps apart the same name in two files', () => {
  const job = lastJob('import "a.game"\nlet x = 2\nx + y', { 'a.game': 'let x = 1; let y = x' });
  expect([...declarationsOf(job).values()].map(({ declaration }) => declaration.name).sort()).toEqual(['x', 'x', 'y']);
});

it('refuses a name that two imports give, where it is used', () => {
  const files = { 'a.game': 'let x = 1', 'b.game': 'let x = 2' };
  expect(fatesOf('import "a.game"\nimport "a.game"\nx', files)).toEqual(['3 job']);
  expect(messagesOf(analyse('import "a.game"\nimport "b.game"\nx', files))).toEqual([
    '`x` is declared in `a.game` and in `b.game`. Rename one of them.',
  ]);
});

it.each([
  ['missing.game', {}, 'there is no such file'],
  ['notes.txt', { 'notes.txt': 'let x = 1' }, 'only `.game` files'],
  ['/a.game', {}, 'must be relative'],
  ['main.game', {}, 'cycle'],
  ['a.game', { 'a.game': 'import "main.game"\nlet x = 1' }, 'cycle'],
  ['a.game', { 'a.game': '\nlet x = nope' }, 'error on line 2: Nothing is named `nope`'],
])('says why %s cannot be imported, and blocks what needs it', (path, files, why) => {
  const source = `import "${path}"\nx\nNim(1)`;
  expect(messagesOf(analyse(source, files))).toEqual([expect.stringContaining(why)]);
  expect(fatesOf(source, files)).toEqual(['2 blocked', '3 job']);
});

it('still gives the sound declarations of a file with an error', () => {
  expect(fatesOf('import "a.game"\nx\ny', { 'a.game': 'let x = 1\nlet y = (' })).toEqual(['2 job', '3 blocked']);
});

it('lets a text see all that another file does', () => {
  const files = { 'a.game': 'import "b.game"\nlet a = 1', 'b.game': 'let b = 2' };
  const analysis = analyse('a + b', files, { with: 'file:///folder/a.game' });
  expect([messagesOf(analysis), analysis.statements[0].work.kind]).toEqual([[], 'job']);
});
