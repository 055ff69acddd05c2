// Expected values are by Bouton's rule for Nim, or by arithmetic.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { soak } from '../bench/soak.mjs';
import { runs } from '../language/check.js';
import { Editor, eventually } from '../lsp/editor.js';
import { IS_LONG_RUN, ROOT, temporaryFolder } from './folder.js';

/** A storm costs about as much as ten cases of another random test. */
const STORMS = Math.ceil(runs(40) / 10);

const { save, uriOf } = temporaryFolder();
afterEach(() => vi.unstubAllEnvs());

describe('a fault costs only its own line, and the next edit works', () => {
  test.each([
    ['a worker that dies', '666001', { timeoutSeconds: 100 }, /^undecided/],
    ['a worker that never answers', '666002', { timeoutSeconds: 2 }, /^undecided: out of time/],
    ['a worker that fills its heap', '666003', { timeoutSeconds: 100 }, /^undecided: out of (memory|time)/],
  ])('%s', async (_, number, settings, hint) => {
    vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(join(import.meta.dirname, 'saboteur.cjs'))}`);
    const editor = await Editor.start({ settings: { ...settings, memoryMegabytes: 64 } });
    const document = await editor.open(`grundy(Nim(1, 2))\n${number}\ngrundy(Nim(3, 4))`);
    await eventually(() => expect(document.shown).toEqual({ 1: '3', 2: expect.stringMatching(hint), 3: '7' }));
    await document.replace(number, 'grundy(Nim(5, 6))');
    await eventually(() => expect(document.shown).toEqual({ 1: '3', 2: '3', 3: '7' }));
    await editor.stop();
  });

  test('a line that ran out of memory has its answer once it is given more', async () => {
    const editor = await Editor.start({ settings: { timeoutSeconds: 100, memoryMegabytes: 64 } });
    const document = await editor.open('sum(list(1..9 * 10**6))\n1 + 1');
    await eventually(() => expect(document.shown).toEqual({ 1: expect.stringMatching(/out of memory/), 2: '2' }));
    const { command, arguments: operands } = document.hints[0].label.at(-1).command;
    await editor.connection.sendRequest('workspace/executeCommand', { command, arguments: operands });
    await eventually(() => expect(document.shown).toEqual({ 1: `${(9e6 * (9e6 + 1)) / 2}`, 2: '2' }));
    await editor.stop();
  });
});

test(
  'a storm of edits in files that import each other ends with the right hints and problems in each',
  async () => {
    const NAMES = ['a', 'b', 'c', 'd'];
    const BROKEN = '(1 +';
    const SLOW = 'birthday(Domineering(grid(9, 9)))';
    // Each file adds its own term to the total of the one before it.
    const textOf = (index, term) =>
      index === 0
        ? `# first\nlet a = 0 + ${term}`
        : `import "${NAMES[index - 1]}.game"\nlet ${NAMES[index]} = ${NAMES[index - 1]} + ${term}`;
    const editor = await Editor.start({ settings: { timeoutSeconds: 100 } });
    const open = (index, term) => editor.open(textOf(index, term), uriOf(`${NAMES[index]}.game`));

    const term = fc.oneof(fc.nat(999), fc.constantFrom(BROKEN, SLOW));
    const edits = fc.array(fc.tuple(fc.nat(3), term, fc.constantFrom('type', 'type', 'type', 'reopen', 'pause')), {
      minLength: 60,
      maxLength: 60,
    });
    const endings = fc.array(fc.nat(999), { minLength: 4, maxLength: 4 });
    const storm = async (steps, terms, brokenAt) => {
      for (const index of NAMES.keys()) save(`${NAMES[index]}.game`, textOf(index, -1));
      const documents = await Promise.all(NAMES.map((_, index) => open(index, 0)));
      const type = (index, text) => documents[index].replace(documents[index].text, textOf(index, text));
      for (const [index, text, how] of steps) {
        if (how === 'reopen') {
          await documents[index].close();
          documents[index] = await open(index, text);
        } else if (how === 'pause') await type(index, text);
        else type(index, text);
      }
      for (const index of [3, 1, 0, 2]) type(index, index === brokenAt ? BROKEN : terms[index]);
      await eventually(() => {
        for (const [index, { shown, diagnostics }] of documents.entries()) {
          const total = terms.slice(0, index + 1).reduce((sum, one) => sum + one);
          expect(diagnostics.map(({ range }) => range.start.line)).toEqual(
            index < brokenAt ? [] : [index === brokenAt ? 1 : 0],
          );
          if (index < brokenAt) expect(shown).toEqual({ 2: `${total}` });
          else expect(shown[2] ?? '').not.toMatch(/^-?\d|running/);
        }
      });
      await editor.closeAll();
    };
    await fc.assert(fc.asyncProperty(edits, endings, fc.integer({ min: 1, max: 4 }), storm), {
      seed: 7,
      numRuns: STORMS,
      endOnFailure: true,
    });
    await editor.stop();
  },
  30_000 * STORMS,
);

test('through many edits every hint is right, and the memory stays level', async () => {
  const { samples } = await soak(IS_LONG_RUN ? 5000 : 750);
  const [middle, last] = [samples[2], samples[4]];
  expect(last.heapMegabytes - middle.heapMegabytes).toBeLessThan(8);
}, 600_000);

test('the server ends when its editor is killed, even if its input stays open', async () => {
  const stand = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']);
  const server = spawn(process.execPath, [join(ROOT, 'dist/nimber.cjs'), 'lsp', `--clientProcessId=${stand.pid}`]);
  stand.kill('SIGKILL');
  expect(await once(server, 'exit')).toEqual([1, null]);
});
