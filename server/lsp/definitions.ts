import { libraryText } from '../language/index.js';
import { LIBRARY_TEXT, type LibraryTextParams } from '../protocol/lsp-messages.js';
import type { Context } from './context.js';

export function registerDefinitions({ connection, sessions }: Context): void {
  connection.onDefinition(({ textDocument, position }) => {
    const session = sessions.get(textDocument.uri);
    return session?.analysis.definitionAt(session.document.offsetAt(position)) ?? null;
  });
  connection.onRequest(LIBRARY_TEXT, ({ uri }: LibraryTextParams) => libraryText(uri) ?? null);
}
