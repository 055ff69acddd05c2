// What the explorer's buttons do outside its page.
import { env, Position, Uri, WorkspaceEdit, window, workspace } from 'vscode';

const MESSAGE_MS = 3000;

/** After line `last`, indented as line `model` is, unless that lies within a block which `last` closes. */
export async function insertLine(uri: Uri, last: number, model: number, text: string): Promise<void> {
  const document = await workspace.openTextDocument(uri);
  const lines = [model, last].map((line) => document.lineAt(Math.min(line, document.lineCount - 1)));
  const depth = Math.min(...lines.map((line) => line.firstNonWhitespaceCharacterIndex));
  const written = lines[0].text.slice(0, depth) + text;
  const edit = new WorkspaceEdit();
  if (last + 1 < document.lineCount) edit.insert(uri, new Position(last + 1, 0), `${written}\n`);
  else edit.insert(uri, lines[1].range.end, `\n${written}`);
  if (!(await workspace.applyEdit(edit))) window.showErrorMessage('The file could not be changed.');
}

export async function copyText(text: string): Promise<void> {
  await env.clipboard.writeText(text);
  window.setStatusBarMessage('Copied', MESSAGE_MS);
}

export async function saveSvg(svg: string, view: string, source: string | undefined): Promise<void> {
  const file = source === undefined ? undefined : Uri.parse(source);
  const beside =
    file?.scheme === 'file' ? file.with({ path: `${file.path.replace(/\.game$/, '')}-${view}.svg` }) : undefined;
  const target = await window.showSaveDialog({ defaultUri: beside, filters: { 'SVG image': ['svg'] } });
  if (!target) return;
  try {
    await workspace.fs.writeFile(target, new TextEncoder().encode(svg));
    window.setStatusBarMessage('Saved', MESSAGE_MS);
  } catch (error) {
    window.showErrorMessage(`The picture could not be saved: ${error instanceof Error ? error.message : error}`);
  }
}
