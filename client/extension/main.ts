import { commands, type ExtensionContext, window, workspace } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node.js';
import { EXPLORE_COMMAND, LIBRARY_SCHEME, LIBRARY_TEXT } from '../../server/protocol/lsp-messages.js';
import { EXPLORER_VIEW, ExplorerPanel } from './explorer-panel.js';
import { createLanguageClient } from './language-client.js';

let running: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const client = createLanguageClient(context);
  const explorer = new ExplorerPanel(client, context.extensionUri);
  running = client;
  context.subscriptions.push(
    explorer,
    commands.registerCommand(EXPLORE_COMMAND, (uri, position) => explorer.explore(uri, position)),
    window.registerWebviewPanelSerializer(EXPLORER_VIEW, explorer),
    workspace.registerTextDocumentContentProvider(LIBRARY_SCHEME, {
      provideTextDocumentContent: (uri) => client.sendRequest<string | null>(LIBRARY_TEXT, { uri: uri.toString() }),
    }),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  if (running?.isRunning()) await running.stop();
}
