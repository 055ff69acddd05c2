import { LSPErrorCodes, ResponseError, type ServerCapabilities } from 'vscode-languageserver';
import { renamableAt, rename } from '../ide/rename.js';
import type { Language } from '../present/messages/language.js';
import type { RenameRefusal } from '../protocol/rename-refusals.js';
import type { Context } from './context.js';
import { projectAround } from './project.js';

export function registerRename(context: Context): ServerCapabilities {
  const { connection, sessions, client } = context;
  connection.onPrepareRename(({ textDocument, position }) => {
    const session = sessions.get(textDocument.uri);
    if (!session) return null;
    const { file } = session.analysis;
    const found = renamableAt(file, session.document.offsetAt(position));
    return 'code' in found ? refuse(found, sessions.language) : file.lines.range(found.span);
  });
  connection.onRenameRequest(async ({ textDocument, position, newName }, token) => {
    const project = await projectAround(context, textDocument.uri);
    const session = token.isCancellationRequested ? undefined : sessions.get(textDocument.uri);
    if (!session) return null;
    const newText = newName.trim();
    const renamings = rename(session.analysis.file, session.document.offsetAt(position), newText, project);
    if ('code' in renamings) return refuse(renamings, sessions.language);
    const changes = renamings.map(({ file, occurrences }) => [
      file.uri,
      occurrences.map(({ range }) => ({ range, newText })),
    ]);
    return { changes: Object.fromEntries(changes) };
  });
  return { renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true };
}

function refuse(refusal: RenameRefusal, { say }: Language): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, say(`rename.${refusal.code}`, { file: undefined, ...refusal }));
}
