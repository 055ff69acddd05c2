import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Editor, eventually } from '../lsp/editor.js';
import { IS_LONG_RUN, ROOT, temporaryFolder, textsOf } from './folder.js';

const { save, check, pathOf, uriOf } = temporaryFolder();

describe('the examples give the same results however they are saved', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const WAYS = {
    plain: (text) => text,
    'Notepad, UTF-8 with a mark': (text) => `\ufeff${crlf(text)}`,
    'PowerShell, UTF-16': (text) => utf16(crlf(text)),
    'UTF-16, big-endian': (text) => utf16(text).swap16(),
    'old Mac line ends, decomposed accents': (text) => text.replaceAll('\n', '\r').normalize('NFD'),
    'tabs, trailing spaces, no last line end': (text) =>
      text
        .replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))
        .replaceAll('\n', ' \t\n')
        .trimEnd(),
  };
  const examples = readdirSync(join(ROOT, 'examples'))
    .filter((name) => name.endsWith('.game'))
    .map((name) => [name, readFileSync(join(ROOT, 'examples', name), 'utf8')]);

  test.each(examples)('%s', async (name, text) => {
    const names = Object.entries(WAYS).map(([way, encode]) => save(join(way, name), encode(text)));
    const { files } = await check(names);
    const [plain, ...others] = files.map(({ problems, results }) => ({
      problems: problems.map(({ line, message }) => ({ line, message })),
      results: results.map(({ line, status, text }) => ({ line, status, text })),
    }));
    expect(plain.results.length).toBeGreaterThan(0);
    for (const other of others) expect(other).toEqual(plain);
  });

  test('in Windows-1252', async () => {
    const { files } = await check([
      save('ansi.game', Buffer.from('let r\xe8gle = \xb11 # \x80\r\nmean(r\xe8gle)', 'latin1')),
    ]);
    expect(textsOf(files[0])).toEqual(['±1 · first player wins', '0']);
  });

  test('in an untitled editor', async () => {
    const editor = await Editor.start({ settings: { timeoutSeconds: 100 } });
    for (const [name, text] of examples.filter(([name]) => IS_LONG_RUN || name === 'tour.game')) {
      const [saved, untitled] = [await editor.open(text, uriOf(name)), await editor.open(crlf(text))];
      await eventually(() => {
        expect(Object.values(saved.shown).join()).toMatch(/^(?!.*(running|computing)…).+/s);
        expect([untitled.shown, untitled.diagnostics.length]).toEqual([saved.shown, saved.diagnostics.length]);
      });
    }
    await editor.stop();
  });
});

describe.skipIf(process.platform === 'win32')('a file reaches only the .game files that it imports', () => {
  const SECRET = 'hunter2';

  function setTraps() {
    save('traps/notes.txt', `${SECRET}(1)\nlet n = 1`);
    save('traps/huge.game', '#');
    truncateSync(pathOf('traps/huge.game'), 2 ** 32);
    symlinkSync('notes.txt', pathOf('traps/link.game'));
    symlinkSync('link.game', pathOf('traps/link-to-link.game'));
    symlinkSync('loop.game', pathOf('traps/loop.game'));
    execFileSync('mkfifo', [pathOf('traps/pipe.game')]);
    symlinkSync('pipe.game', pathOf('traps/link-to-pipe.game'));
    mkdirSync(pathOf('traps/folder.game'));
    return ['huge', 'link', 'link-to-link', 'loop', 'pipe', 'link-to-pipe', 'folder'].map(
      (name) => `traps/${name}.game`,
    );
  }

  test('links, pipes and huge files are refused, whether imported or named', async () => {
    const traps = setTraps();
    const paths = [
      ...traps,
      'traps/notes.txt',
      'traps/notes.txt#.game',
      'traps/notes.txt?.game',
      'traps/notes.txt%00.game',
    ];
    const absolute = [pathOf(save('sound.game', 'let n = 1')), uriOf('sound.game')];
    const source = `${[...paths, ...absolute].map((path) => `import "${path}"\n`).join('')}1 + 1`;
    const { code, files } = await check([save('importer.game', source), ...traps], { heapMegabytes: 256 });
    const [importer, ...named] = files;
    expect(importer.problems.map(({ code }) => code)).toEqual(
      [...paths, ...absolute].map(() => expect.stringMatching(/^import-(?!has-error)/)),
    );
    expect(named.map(({ problems }) => problems[0].code).join(' ')).toMatch(
      /^(too-large|not-text) foreign-link foreign-link unreadable not-text not-text folder$/,
    );
    expect([code, textsOf(importer)]).toEqual([2, ['2']]);
    expect(JSON.stringify(files)).not.toContain(SECRET);
  });

  test('a link to a .game file is followed', async () => {
    symlinkSync(save('real.game', 'let n = 41'), pathOf('alias.game'));
    const { files } = await check([save('follower.game', 'import "alias.game"\nn + 1')]);
    expect(textsOf(files[0])).toEqual(['42']);
  });
});
