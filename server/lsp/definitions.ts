import type { Location, ServerCapabilities } from 'vscode-languageserver';
import { libraryText } from '../language/index.js';
import { LIBRARY_TEXT, type LibraryTextParams } from '../protocol/lsp-messages.js';
import type { Context } from './context.js';

export function registerDefinitions({ connection, sessions, files, options }: Context): ServerCapabilities {
  /** Only Nimber's own extension knows the library's scheme. Any other editor needs a file. */
  const openable = (place: Location): Location => {
    const text = options.explorer ? undefined : libraryText(place.uri);
    const name = place.uri.slice(place.uri.lastIndexOf('/') + 1);
    return { ...place, uri: (text && files.temporaryCopy(name, text)) || place.uri };
  };

  connection.onDefinition(({ textDocument, position }) => {
    const session = sessions.get(textDocument.uri);
    const place = session?.analysis.definitionAt(session.document.offsetAt(position));
    return place ? openable(place) : null;
  });
  connection.onRequest(LIBRARY_TEXT, ({ uri }: LibraryTextParams) => libraryText(uri) ?? null);
  return { definitionProvider: true };
}
