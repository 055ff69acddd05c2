import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node.js';
import type { InitializationOptions } from '../../server/protocol/lsp-messages.js';

/** The server itself asks to be told of the settings, and of `.game` files that change on disk. */
export function createLanguageClient(context: ExtensionContext): LanguageClient {
  const initializationOptions: InitializationOptions = { explorer: true };
  return new LanguageClient(
    'nimber',
    'Nimber',
    { module: context.asAbsolutePath('dist/nimber.cjs'), args: ['lsp'], transport: TransportKind.stdio },
    {
      documentSelector: ['file', 'untitled'].map((scheme) => ({ language: 'nimber', scheme })),
      initializationOptions,
    },
  );
}
