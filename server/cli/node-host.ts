import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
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

/** What the command line names may be a pipe. What is called `.game` may come from anyone, and must be a plain one. */
export function readPath(path: string): FileText {
  try {
    const entry = statSync(path);
    if (entry.isDirectory()) return { missing: 'folder' };
    // Reading a pipe or a device could block for ever, and an error would quote the file behind a link.
    if (isGameName(path) && !entry.isFile()) return { missing: 'not-text' };
    if (isGameName(path) && !isGameName(realpathSync(path))) return { missing: 'foreign-link' };
    const bytes = readAtMost(path, MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) return { missing: 'too-large' };
    const text = decodeSource(bytes);
    return text === undefined ? { missing: 'not-text' } : { text };
  } catch (error) {
    return { missing: faultOf(error) };
  }
}

export type PathFault = ImportFault | 'empty-folder';

export interface NamedFile {
  readonly path: string;
  read(): { readonly text: string } | { readonly missing: PathFault };
}

/** The files that paths on the command line stand for. A folder stands for the `.game` files in it, at any depth. */
export function filesNamedBy(paths: readonly string[]): NamedFile[] {
  return paths.flatMap(matchesOf).flatMap((path): NamedFile[] => {
    if (isGameName(resolve(path)) || !isFolder(path)) return [{ path, read: () => readPath(path) }];
    const files = filesIn(path, new Set());
    return files.length > 0 ? files : [{ path, read: () => ({ missing: 'empty-folder' }) }];
  });
}

/** The shells of Windows leave `*.game` as it is. Gives back a path that is there, or that matches nothing. */
function matchesOf(path: string): string[] {
  const [folder, pattern] = [dirname(path), basename(path)];
  if (!pattern.includes('*') || existsSync(path)) return [path];
  const parts = pattern.split(/\*+/).map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&'));
  const matcher = new RegExp(`^(?!\\.)${parts.join('.*')}$`, 'i');
  try {
    const names = inNaturalOrder(readdirSync(folder).filter((name) => matcher.test(name)));
    return names.length > 0 ? names.map((name) => join(folder, name)) : [path];
  } catch {
    return [path];
  }
}

/** `entered` has the real paths of the folders that have been listed, since a link may lead back to one. */
function filesIn(folder: string, entered: Set<string>): NamedFile[] {
  let names: string[];
  try {
    const real = realpathSync(folder);
    if (entered.has(real)) return [];
    entered.add(real);
    names = readdirSync(folder);
  } catch (error) {
    return [{ path: folder, read: () => ({ missing: faultOf(error) }) }];
  }
  // Archives made on a Mac hold a hidden `._sheet.game` beside each `sheet.game`.
  return inNaturalOrder(names.filter((name) => !name.startsWith('.'))).flatMap((name): NamedFile[] => {
    const path = join(folder, name);
    if (isGameName(name)) return [{ path, read: () => nodeFileHost.read(uriOfPath(path)) }];
    return isFolder(path) ? filesIn(path, entered) : [];
  });
}

/** The same on every machine: 2 comes before 10, and case and accents only break ties. */
function inNaturalOrder(names: readonly string[]): string[] {
  const keyOf = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return names
    .map((name) => ({ name, key: `${keyOf(name)}\0${name}` }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ name }) => name);
}

export function isGameName(path: string): boolean {
  return /\.game$/i.test(path);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

let copiesFolder: string | undefined;

function folderThatEndsWithProcess(): string {
  const folder = mkdtempSync(join(tmpdir(), 'nimber-library-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const nodeFileHost: FileHost = {
  read(uri) {
    try {
      const path = fileURLToPath(uri);
      // A pipe gives its text only once, and an import may be read again.
      return statSync(path).isFIFO() ? { missing: 'not-text' } : readPath(path);
    } catch (error) {
      return { missing: faultOf(error) };
    }
  },

  realUri(uri) {
    try {
      return pathToFileURL(realpathSync.native(fileURLToPath(uri))).href;
    } catch {
      return uri;
    }
  },

  stamp(uri) {
    try {
      const { dev, ino, size, mtimeMs, ctimeMs } = statSync(fileURLToPath(uri));
      return [dev, ino, size, mtimeMs, ctimeMs].join();
    } catch {
      return '';
    }
  },

  list(folderUri) {
    try {
      return readdirSync(fileURLToPath(folderUri), { withFileTypes: true })
        .map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))
        .filter(({ name, isFolder }) => !/^(\.|node_modules$)/.test(name) && (isFolder || isGameName(name)));
    } catch {
      return [];
    }
  },

  temporaryCopy(name, text) {
    try {
      copiesFolder ??= folderThatEndsWithProcess();
      const path = join(copiesFolder, name);
      if (!existsSync(path)) writeFileSync(path, text, { mode: 0o444 });
      return uriOfPath(path);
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
