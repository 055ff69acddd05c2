import { TextDocument } from 'langium';
import {
  CodeActionKind,
  type Connection,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { GIVE_MORE_COMMAND } from '../protocol/lsp-messages.js';
import type { Scheduler } from '../schedule/index.js';
import { registerCodeActions } from './code-actions.js';
import { registerCodeLenses } from './code-lenses.js';
import type { Context } from './context.js';
import { registerDefinitions } from './definitions.js';
import { Details } from './details.js';
import { registerDiagnostics } from './diagnostics.js';
import { registerExplorer } from './explorer.js';
import type { FileHost } from './file-host.js';
import { registerGiveMore } from './give-more.js';
import { registerHovers } from './hovers.js';
import { registerInlayHints } from './inlay-hints.js';
import { Sessions } from './sessions.js';
import { registerWorkspaceChanges } from './workspace-changes.js';

export function startServer(connection: Connection, scheduler: Scheduler, files: FileHost, version: string): void {
  const documents = new TextDocuments(TextDocument);
  const sessions = new Sessions(documents, scheduler, files);
  connection.onInitialize(({ capabilities: client, initializationOptions }) => {
    const context: Context = { connection, sessions, scheduler, client, options: initializationOptions ?? {} };
    registerFeatures(context);
    return { capabilities: capabilitiesFor(context), serverInfo: { name: 'nimber', version } };
  });
  connection.onShutdown(() => {
    sessions.close();
    scheduler.close();
  });
  documents.listen(connection);
  connection.listen();
}

function registerFeatures(context: Context): void {
  const details = new Details(context.sessions, context.scheduler);
  registerWorkspaceChanges(context);
  registerDiagnostics(context);
  registerInlayHints(context, details);
  registerHovers(context, details);
  registerCodeActions(context);
  registerGiveMore(context);
  registerCodeLenses(context);
  registerDefinitions(context);
  registerExplorer(context);
}

function capabilitiesFor({ client, options }: Context): ServerCapabilities {
  const takesActions = client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    inlayHintProvider: { resolveProvider: true },
    hoverProvider: true,
    definitionProvider: true,
    codeActionProvider: takesActions ? { codeActionKinds: [CodeActionKind.QuickFix] } : true,
    executeCommandProvider: { commands: [GIVE_MORE_COMMAND] },
    ...(options.explorer && { codeLensProvider: { resolveProvider: false } }),
  };
}
