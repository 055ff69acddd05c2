import { TextDocument } from 'langium';
import {
  CodeActionKind,
  type Connection,
  type ServerCapabilities,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import type { FileHost } from '../protocol/file-host.js';
import type { Scheduler } from '../schedule/index.js';
import { registerActivity } from './activity.js';
import { registerCodeActions } from './code-actions.js';
import { COMPLETION_TRIGGERS, registerCompletions } from './completions.js';
import type { Context } from './context.js';
import { registerDefinitions } from './definitions.js';
import { Details } from './details.js';
import { registerDiagnostics } from './diagnostics.js';
import { registerExplorer } from './explorer.js';
import { registerFolding } from './folding.js';
import { registerFormatting } from './formatting.js';
import { registerHovers } from './hovers.js';
import { registerInlayHints, resolvesTooltips } from './inlay-hints.js';
import { registerLineCommands, SERVER_COMMANDS } from './line-commands.js';
import { registerOutline } from './outline.js';
import { registerReferences } from './references.js';
import { registerRename } from './rename.js';
import { Sessions } from './sessions.js';
import { registerSheets } from './sheets.js';
import { registerSignatureHelp, SIGNATURE_TRIGGERS } from './signature-help.js';
import { registerWorking } from './working.js';
import { registerWorkspaceChanges } from './workspace-changes.js';

export function startServer(connection: Connection, scheduler: Scheduler, files: FileHost, version: string): void {
  const documents = new TextDocuments(TextDocument);
  const sessions = new Sessions(documents, scheduler, files);
  connection.onInitialize(({ capabilities: client = {}, initializationOptions, rootUri }) => {
    const options = initializationOptions ?? {};
    const context: Context = { connection, sessions, scheduler, files, rootUri, client, options };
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
  registerLineCommands(context);
  registerWorking(context);
  registerSheets(context);
  registerActivity(context);
  registerDefinitions(context);
  registerCompletions(context);
  registerSignatureHelp(context);
  registerReferences(context);
  registerRename(context);
  registerOutline(context);
  registerFolding(context);
  registerFormatting(context);
  registerExplorer(context);
}

function capabilitiesFor({ client }: Context): ServerCapabilities {
  const takesActions = client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    inlayHintProvider: { resolveProvider: resolvesTooltips(client) },
    hoverProvider: true,
    definitionProvider: true,
    completionProvider: { triggerCharacters: COMPLETION_TRIGGERS },
    signatureHelpProvider: { triggerCharacters: SIGNATURE_TRIGGERS },
    referencesProvider: true,
    documentHighlightProvider: true,
    renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentSymbolProvider: true,
    foldingRangeProvider: true,
    documentFormattingProvider: true,
    documentRangeFormattingProvider: true,
    codeActionProvider: takesActions ? { codeActionKinds: [CodeActionKind.QuickFix] } : true,
    executeCommandProvider: { commands: SERVER_COMMANDS },
  };
}
