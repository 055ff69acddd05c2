import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Editor, eventually, FULL_CAPABILITIES } from './editor.js';

const CAPABILITIES = {
  ...FULL_CAPABILITIES,
  textDocument: {
    ...FULL_CAPABILITIES.textDocument,
    completion: { completionItem: { snippetSupport: true, documentationFormat: ['markdown'] } },
    signatureHelp: { signatureInformation: { parameterInformation: { labelOffsetSupport: true } } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
  },
};

const folder = mkdtempSync(join(tmpdir(), 'nimber élève '));
const uriOf = (path) => pathToFileURL(join(folder, path)).href;
mkdirSync(join(folder, 'class'));
writeFileSync(join(folder, 'règles.game'), 'game G(n) { take 1 }');
writeFileSync(join(folder, 'notes.txt'), '');
writeFileSync(join(folder, 'class', 'copy.game'), 'import "../règles.game"\nG(1)');

let editor: Editor;
beforeAll(async () => {
  editor = await Editor.start({ capabilities: CAPABILITIES });
});
afterEach(() => editor.closeAll());
afterAll(async () => {
  await editor.stop();
  rmSync(folder, { recursive: true });
});

const after = (document, needle) => ({ position: document.positionOf(needle, needle.length) });
const complete = (document, needle, context) =>
  document.request('textDocument/completion', { ...after(document, needle), context });

test('completes a name with its documentation, and a symbol', async () => {
  const document = await editor.open('{0 | \\up}\ngrundy(Kay');
  const kayles = (await complete(document, 'Kay')).find(({ label }) => label === 'Kayles');
  expect(kayles).toMatchObject({ detail: 'game Kayles(n)', documentation: { kind: 'markdown' } });
  expect(document.textIn(kayles.textEdit.range)).toBe('Kay');
  await document.apply((await complete(document, '\\up')).find(({ label }) => label === '\\up').textEdit);
  expect(document.text).toContain('{0 | ↑}');
});

test('opens a list by itself for settings, but not for a list or a fraction', async () => {
  const document = await editor.open('DiagonalCapture[]\nlen([])\n1/');
  const typed = (needle) => complete(document, needle, { triggerKind: 2, triggerCharacter: needle.at(-1) });
  expect((await typed('Capture['))[0].label).toBe('backward =');
  expect([await typed('(['), await typed('1/')]).toEqual([null, null]);
});

test('each snippet is valid as inserted, a second time too', async () => {
  const document = await editor.open('\n');
  for (const index of [0, 1, 2, 3, 0, 1, 2, 3]) {
    const snippets = (await complete(document, '\n')).filter(({ insertTextFormat }) => insertTextFormat === 2);
    const { range, newText } = snippets[index].textEdit;
    await document.apply({ range, newText: `${newText.replace(/\$\{\d:([^}]*)\}/g, '$1')}\n` });
  }
  const last = document.text.split('\n').length - 2;
  await eventually(() => expect(document.shown[last]).toBe('✓'));
  expect(document.diagnostics).toEqual([]);
  expect(document.text).toContain('Matches2(20)');
});

test('completes the files beside this one', async () => {
  const document = await editor.open('import ""', uriOf('main.game'));
  expect((await complete(document, 'import "')).map(({ label }) => label)).toEqual(['règles.game', 'class/']);
});

test('marks the parameter at the cursor', async () => {
  const document = await editor.open('Wythoff(1, ');
  const { signatures, activeParameter } = await document.request('textDocument/signatureHelp', after(document, ', '));
  expect(signatures[0].label.slice(...signatures[0].parameters[activeParameter].label)).toBe('b: Int');
});

test('finds and renames a name in files that are not open', async () => {
  const document = await editor.open('import "règles.game"\nG(2) + G(3) + Nim(1)', uriOf('main.game'));
  const position = document.positionOf('G(3)');
  const { changes } = await document.request('textDocument/rename', { position, newName: 'H' });
  expect(Object.fromEntries(Object.entries(changes).map(([uri, { length }]) => [fileURLToPath(uri), length]))).toEqual({
    [join(folder, 'main.game')]: 2,
    [join(folder, 'règles.game')]: 1,
    [join(folder, 'class', 'copy.game')]: 1,
  });
  const context = { includeDeclaration: false };
  expect(await document.request('textDocument/references', { position, context })).toHaveLength(3);
  expect(await document.request('textDocument/documentHighlight', { position })).toHaveLength(2);
  await expect(document.request('textDocument/prepareRename', after(document, 'Ni'))).rejects.toThrow(/built in/);
  await expect(document.request('textDocument/rename', { position, newName: 'Nim' })).rejects.toThrow(/line 2\./);
});

test('outlines, folds and formats', async () => {
  const document = await editor.open('exercise "😀"{\nlet a=1\n}');
  expect(await document.request('textDocument/documentSymbol')).toMatchObject([
    { name: '😀', children: [{ name: 'a' }] },
  ]);
  expect(await document.request('textDocument/foldingRange')).toEqual([{ startLine: 0, endLine: 1 }]);
  const edits = await document.request('textDocument/formatting', { options: { tabSize: 2, insertSpaces: true } });
  for (const edit of edits.reverse()) await document.apply(edit);
  expect(document.text).toBe('exercise "😀" {\n  let a = 1\n}');
});

test('a client with no capabilities gets plain text, no snippet and a flat outline', async () => {
  const plain = await Editor.start({ capabilities: {}, options: {} });
  const document = await plain.open('game G(n) { take 1 }\nabs(1)\n');
  const items = await complete(document, '\n');
  expect(items.filter((item) => item.insertTextFormat || typeof item.documentation === 'object')).toEqual([]);
  const { signatures } = await document.request('textDocument/signatureHelp', after(document, 'abs('));
  expect(signatures[0].parameters).toEqual([{ label: 'x: Int' }]);
  expect((await document.request('textDocument/documentSymbol'))[1]).toMatchObject({ containerName: 'G' });
  expect(plain.server.renameProvider).toBe(true);
  await plain.stop();
});

test.each([
  [{}, []],
  [{ completionItem: { snippetSupport: true, insertTextModeSupport: { valueSet: [1] } } }, []],
  [{ completionItem: { snippetSupport: true, insertTextModeSupport: { valueSet: [1, 2] } } }, ['insertTextMode']],
  [{ completionItemKind: { valueSet: [17, 19] } }, ['kind":19']],
])('a client is sent only the optional fields that it asked for: %j', async (completion, asked) => {
  const codeAction = { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } };
  const modest = await Editor.start({ capabilities: { textDocument: { completion, codeAction } }, options: {} });
  let sent = '';
  modest.child.stdout.on('data', (chunk) => {
    sent += chunk;
  });
  const document = await modest.open('import ""\n3 ^ 5\n', uriOf('main.game'));
  for (const needle of ['import "', '\n']) await complete(document, needle);
  expect(await document.actions(document.rangeOf('^'))).not.toEqual([]);
  await eventually(() => expect(document.diagnostics).not.toEqual([]));
  expect([...new Set(sent.match(/insertTextMode|kind":19|isPreferred|"version"/g))]).toEqual(asked);
  await modest.stop();
});
