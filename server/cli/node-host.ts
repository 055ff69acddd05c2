import { closeSync, openSync, readSync, statSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeSource } from '../language/decode-source.js';
import type { FileHost, FileText } from '../lsp/file-host.js';
import type { ImportFault } from '../protocol/source-problems.js';

/** A text of the greatest length allowed, in UTF-16 with its mark. The language refuses what is too long below this. */
const MOST_BYTES = 2 * 2 * 2 ** 20 + 2;
const CHUNK_BYTES = 2 ** 16;

export function uriOfPath(path: string): string {
  return pathToFileURL(resolve(path)).href;
}

/** Reads a file named on the command line, which may be a pipe. */
export function readPath(path: string): FileText {
  try {
    if (statSync(path).isDirectory()) return { missing: 'folder' };
    const bytes = readAtMost(path, MOST_BYTES + 1);
    const text = decodeSource(bytes);
    if (bytes.length > MOST_BYTES) return { missing: 'too-large' };
    return text === undefined ? { missing: 'not-text' } : { text };
  } catch (error) {
    return { missing: faultOf(error) };
  }
}

export const nodeFileHost: FileHost = {
  read(uri) {
    try {
      const path = fileURLToPath(uri);
      const entry = statSync(path);
      // Reading a pipe or a device could block for ever.
      return entry.isFile() || entry.isDirectory() ? readPath(path) : { missing: 'not-text' };
    } catch (error) {
      return { missing: faultOf(error) };
    }
  },

  watch(uri, onChange) {
    try {
      // The folder is watched, since many programs save by replacing the file, and it may not be there yet.
      const path = fileURLToPath(uri);
      const watcher = watch(dirname(path), { persistent: false }, (_event, name) => {
        if (name === null || name.toLowerCase() === basename(path).toLowerCase()) onChange();
      });
      watcher.on('error', () => watcher.close());
      return () => watcher.close();
    } catch {
      return undefined;
    }
  },
};

function readAtMost(path: string, most: number): Uint8Array {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let size = 0, read = 1; read > 0 && size < most; size += read) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      read = readSync(file, chunk);
      chunks.push(chunk.subarray(0, read));
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}

function faultOf(error: unknown): ImportFault {
  const { code } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' || code === 'ENOTDIR' || code === 'ERR_INVALID_URL_SCHEME' ? 'not-found' : 'unreadable';
}
