import { DocumentHighlightKind, type ServerCapabilities } from 'vscode-languageserver';
import { filesThatSee, occurrencesIn, originAt } from '../ide/references.js';
import type { Context } from './context.js';
import { projectAround } from './project.js';

export function registerReferences(context: Context): ServerCapabilities {
  const { connection, sessions } = context;
  connection.onReferences(async ({ textDocument, position, context: { includeDeclaration } }, token) => {
    const project = await projectAround(context, textDocument.uri);
    const session = token.isCancellationRequested ? undefined : sessions.get(textDocument.uri);
    const origin = session && originAt(session.analysis.file, session.document.offsetAt(position))?.origin;
    if (!session || !origin) return null;
    const { file: own } = session.analysis;
    // The editor shows the line of each reference, and one in another file may be a solution.
    const files = sessions.settings.practiceMode ? [own] : filesThatSee(origin, own, project);
    return files.flatMap((file) =>
      occurrencesIn(file, origin, project.identify)
        .filter(({ declares }) => includeDeclaration || !declares)
        .map(({ range }) => ({ uri: file.uri, range })),
    );
  });
  connection.onDocumentHighlight(({ textDocument, position }) => {
    const session = sessions.get(textDocument.uri);
    const origin = session && originAt(session.analysis.file, session.document.offsetAt(position))?.origin;
    if (!session || !origin) return null;
    return occurrencesIn(session.analysis.file, origin).map(({ range, declares }) => ({
      range,
      kind: declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  });
  return { referencesProvider: true, documentHighlightProvider: true };
}
