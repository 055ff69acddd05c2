import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect } from 'vitest';

export const ROOT = join(import.meta.dirname, '..', '..');

/** NIMBER_RUNS also turns on the cases at the full size of a limit. */
export const IS_LONG_RUN = process.env.NIMBER_RUNS !== undefined;

/** A folder with spaces and accents in its name, in which to save files and run the command. */
export function temporaryFolder() {
  const root = mkdtempSync(join(tmpdir(), 'jeux d’été 100% #1 '));
  afterAll(() => rmSync(root, { recursive: true }));
  const pathOf = (name) => join(root, name);

  function save(name, content) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
    return name;
  }

  /** With `heapMegabytes`, the process dies if its own thread needs more. */
  async function check(names, { flags = [], heapMegabytes = 2048 } = {}) {
    const command = [`--max-old-space-size=${heapMegabytes}`, join(ROOT, 'dist', 'nimber.cjs'), 'check', ...names];
    const { code, stdout, stderr } = await new Promise((resolve) => {
      execFile(
        process.execPath,
        [...command, '--format', 'json', '--timeout', '100', ...flags],
        { cwd: root, maxBuffer: 2 ** 28 },
        (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
    expect(stderr).toBe('');
    return { code, files: JSON.parse(stdout).files };
  }

  return { pathOf, uriOf: (name) => pathToFileURL(pathOf(name)).href, save, check };
}

export const textsOf = ({ results }) => results.map(({ text }) => text);
