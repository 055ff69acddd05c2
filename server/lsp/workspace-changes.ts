import { DidChangeConfigurationNotification, DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import { type Context, ignoreFailure } from './context.js';
import { readSettings, SETTINGS_SECTION } from './settings.js';

/** Follows the settings, whether the client sends them or waits to be asked, and the files that change on disk. */
export function registerWorkspaceChanges({ connection, sessions, client: { workspace } }: Context): void {
  let latest = 0;
  const configure = async (sent?: unknown): Promise<void> => {
    const turn = ++latest;
    if (!sent && !workspace?.configuration) return;
    const section = sent ?? (await connection.workspace.getConfiguration(SETTINGS_SECTION));
    if (turn === latest) sessions.configure(readSettings(section));
  };

  connection.onInitialized(() => {
    ignoreFailure(configure());
    if (workspace?.didChangeConfiguration?.dynamicRegistration) {
      ignoreFailure(connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION }));
    }
    if (workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: '**/*.game' }];
      ignoreFailure(connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }));
    }
  });
  connection.onDidChangeConfiguration(({ settings }) => ignoreFailure(configure(settings?.[SETTINGS_SECTION])));
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const { uri } of changes) sessions.changedOnDisk(uri);
  });
}
