import { words } from '../present/words.js';
import { EXPLORE_COMMAND } from '../protocol/lsp-messages.js';
import { type Context, ignoreFailure } from './context.js';

export function registerCodeLenses({ connection, sessions, client, options }: Context): void {
  connection.onCodeLens(async ({ textDocument: { uri } }) => {
    if (!options.explorer) return [];
    await sessions.drained();
    const statements = sessions.get(uri)?.analysis.statements ?? [];
    return statements
      .filter(({ isGame }) => isGame)
      .map(({ range: { start } }) => ({
        range: { start, end: start },
        command: { title: words.explore, command: EXPLORE_COMMAND, arguments: [uri, start] },
      }));
  });

  if (!options.explorer || !client.workspace?.codeLens?.refreshSupport) return;
  sessions.onChange(({ change }) => {
    if (change === 'affected') ignoreFailure(connection.sendRequest('workspace/codeLens/refresh'));
  });
}
