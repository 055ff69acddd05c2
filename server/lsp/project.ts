import { URI, UriUtils } from 'langium';
import type { Project } from '../ide/references.js';
import type { FileHost } from '../protocol/file-host.js';
import type { Context } from './context.js';

/** A workspace may be a whole disk. */
const MOST_FOLDERS = 5000;

/** The open files, and the `.game` files in the workspace and in the folder of the file at `uri`. */
export async function projectAround(
  { connection, client, sessions, files, rootUri }: Context,
  uri: string,
): Promise<Project> {
  const folders = client.workspace?.workspaceFolders ? await connection.workspace.getWorkspaceFolders() : undefined;
  const roots = folders?.map((folder) => folder.uri) ?? (rootUri ? [rootUri] : []);
  const identities = new Map<string, string>();
  return {
    identify: (other) => {
      const identity = identities.get(other) ?? sessions.identify(other);
      identities.set(other, identity);
      return identity;
    },
    uris: () => [...sessions.openUris(), ...gameFiles(files, [UriUtils.dirname(URI.parse(uri)).toString(), ...roots])],
    read: (other) => sessions.read(other),
    analyse: (...source) => sessions.analyser.analyse(...source),
  };
}

/** The nearest first. */
function* gameFiles(files: FileHost, roots: readonly string[]): Iterable<string> {
  const folders = new Set(roots);
  for (const folder of folders) {
    for (const { name, isFolder } of files.list(folder)) {
      const uri = UriUtils.joinPath(URI.parse(folder), name).toString();
      if (!isFolder) yield uri;
      else if (folders.size < MOST_FOLDERS) folders.add(uri);
    }
  }
}
