import { commands, type Disposable, Selection, type TextEditor, Uri, ViewColumn, window, workspace } from 'vscode';
import { EXPLORE_COMMAND } from '../../server/protocol/lsp-messages.js';

const WALKTHROUGH_LOAD_MS = 300;

const NEW_FILE = `# Each line shows its result beside it. Change the rules, or try Nim(3, 4, 5).
game Matches(n) {
  take {1, 3, 4}
}

Matches(20)
`;

/** The file that each step of the walkthrough opens. */
const STEP_FILES = new Map([
  ['grundy', 'client/walkthrough/grundy.game'],
  ['tree', 'client/walkthrough/tree.game'],
  ['exercise', 'client/walkthrough/exercise.game'],
  ['sheet', 'examples/sheet.game'],
]);

export function registerGettingStarted(extension: Uri, extensionId: string): Disposable[] {
  return [
    commands.registerCommand('nimber.newFile', async () => {
      const editor = await openUntitled(NEW_FILE, ViewColumn.Active);
      const { end } = editor.document.lineAt(editor.document.lineCount - 1).range;
      editor.selection = new Selection(end, end);
    }),
    commands.registerCommand('nimber.getStarted', async () => {
      const open = (): Thenable<unknown> =>
        commands.executeCommand('workbench.action.openWalkthrough', `${extensionId}#start`);
      // The editor learns of extensions' walkthroughs only as it first opens one, and that time shows its own.
      await open();
      await new Promise((resolve) => setTimeout(resolve, WALKTHROUGH_LOAD_MS));
      await open();
    }),
    commands.registerCommand('nimber.tryStep', (step: string) => tryStep(extension, step)),
  ];
}

async function openUntitled(content: string, viewColumn: ViewColumn): Promise<TextEditor> {
  return window.showTextDocument(await workspace.openTextDocument({ language: 'nimber', content }), viewColumn);
}

async function tryStep(extension: Uri, step: string): Promise<void> {
  const path = STEP_FILES.get(step);
  if (!path) return;
  const bytes = await workspace.fs.readFile(Uri.joinPath(extension, path));
  const editor = await openUntitled(new TextDecoder().decode(bytes), ViewColumn.Two);
  const { document } = editor;
  await commands.executeCommand('setContext', `nimber.tried.${step}`, true);
  // The first blank is selected, so that typing fills it in.
  const blank = document.getText().search(/(?<== )\?$/m);
  if (blank >= 0) editor.selection = new Selection(document.positionAt(blank), document.positionAt(blank + 1));
  if (step !== 'tree') return;
  const lastLine = document.positionAt(document.getText().trimEnd().length).line;
  await commands.executeCommand(EXPLORE_COMMAND, document.uri, document.lineAt(lastLine).range.start);
}
