// From an edit to its new hint, as an editor sees it, in a long file with a slow line running.

import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node.js';
import { COMMAND } from './measure.mjs';

const LINES = 200;
const EDITS = 100;
const EDITED_LINE = 100;
const MS_BETWEEN_EDITS = 50;
const URI = 'untitled:latency';

const ORDINARY_LINES = [
  (n) => `Nim(${n}, ${n + 3}, 5)`,
  (n) => `let G${n} = {${n} | {1 | -${n}}} + ↑`,
  (n) => `assert grundy(Kayles(${n})) < 9`,
  (n) => `Subtraction[{1, 3, ${4 + (n % 7)}}](${n})`,
  (n) => `Domineering(grid(2, ${1 + (n % 5)}))`,
];

export async function editLatencies() {
  const server = spawn(process.execPath, [COMMAND, 'lsp', '--stdio']);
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

  /** Like an editor, asks for hints after an edit and whenever the server says to. */
  async function untilHints(test) {
    for (;;) {
      const refreshed = new Promise((resolve) => {
        onRefresh = resolve;
      });
      const range = { start: { line: 0, character: 0 }, end: { line: LINES, character: 0 } };
      const hints = await connection.sendRequest('textDocument/inlayHint', { textDocument: { uri: URI }, range });
      if (test(new Map((hints ?? []).map(({ position, label }) => [position.line, JSON.stringify(label)])))) return;
      await refreshed;
    }
  }

  const lines = Array.from({ length: LINES }, (_, n) => ORDINARY_LINES[n % ORDINARY_LINES.length](n));
  lines[0] = 'value(Domineering(grid(9, 9)))';
  const textDocument = { uri: URI, languageId: 'nimber', version: 0, text: lines.join('\n') };
  await connection.sendNotification('textDocument/didOpen', { textDocument });
  await untilHints(
    (hints) => hints.size === LINES && [...hints.values()].filter((text) => text.includes('running')).length === 1,
  );

  const latencies = [];
  for (let version = 1; version <= EDITS; version++) {
    await sleep(MS_BETWEEN_EDITS);
    const heap = 1000 + version;
    const range = { start: { line: EDITED_LINE, character: 0 }, end: { line: EDITED_LINE + 1, character: 0 } };
    const started = performance.now();
    connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: URI, version },
      contentChanges: [{ range, text: `Nim(${heap}, 3, 3)\n` }],
    });
    await untilHints((hints) => hints.get(EDITED_LINE)?.includes(`Grundy ${heap}`));
    latencies.push(performance.now() - started);
  }
  await untilHints((hints) => {
    if (!hints.get(0).includes('running')) throw new Error('The slow line ended before the edits did.');
    return true;
  });
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  connection.dispose();
  return latencies;
}
