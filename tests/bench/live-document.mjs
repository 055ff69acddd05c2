// One document in the bundled server, edited as an editor would.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node.js';
import { COMMAND } from './measure.mjs';

const URI = 'untitled:bench';

const ORDINARY_LINES = [
  (n) => `Nim(${n}, ${n + 3}, 5)`,
  (n) => `let G${n} = {${n} | {1 | -${n}}} + ↑`,
  (n) => `assert grundy(Kayles(${n})) < 9`,
  (n) => `Subtraction[{1, 3, ${4 + (n % 7)}}](${n})`,
  (n) => `Domineering(grid(2, ${1 + (n % 5)}))`,
];

export function ordinaryLines(count) {
  return Array.from({ length: count }, (_, n) => ORDINARY_LINES[n % ORDINARY_LINES.length](n));
}

export async function openLive(lines) {
  const probe = ['--expose-gc', '--require', join(import.meta.dirname, 'vital-signs.cjs')];
  const server = spawn(process.execPath, [...probe, COMMAND, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  let onRefresh = () => {};
  connection.onRequest((method) => {
    if (method === 'workspace/inlayHint/refresh') onRefresh();
    return method === 'workspace/configuration' ? [{ timeoutSeconds: 600, memoryMegabytes: 8192 }] : null;
  });
  connection.listen();
  const capabilities = { workspace: { configuration: true, inlayHint: { refreshSupport: true } } };
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities });
  await connection.sendNotification('initialized', {});
  let version = 0;
  const textDocument = { uri: URI, languageId: 'nimber', version, text: lines.join('\n') };
  await connection.sendNotification('textDocument/didOpen', { textDocument });

  return {
    setLine(line, text) {
      const range = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri: URI, version: ++version },
        contentChanges: [{ range, text: `${text}\n` }],
      });
    },

    /** Asks for all the hints now, and again whenever the server says to, until they pass the test. */
    async untilHints(test) {
      for (;;) {
        const refreshed = new Promise((resolve) => {
          onRefresh = resolve;
        });
        const range = { start: { line: 0, character: 0 }, end: { line: lines.length, character: 0 } };
        const hints = await connection.sendRequest('textDocument/inlayHint', { textDocument: { uri: URI }, range });
        if (test(new Map((hints ?? []).map(({ position, label }) => [position.line, JSON.stringify(label)])))) return;
        await refreshed;
      }
    },

    async vitalSigns() {
      server.send('report');
      return (await once(server, 'message'))[0];
    },

    async close() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      connection.dispose();
    },
  };
}
