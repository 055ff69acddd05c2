// The files that the paths of a command line stand for.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import type { ImportFault } from '../../protocol/source-problems.js';
import { attempt, faultOf, isGameName, nodeFileHost, readPath, uriOfPath } from './files.js';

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
  const glob = pattern.split(/\*+/).map(escapePath).join('*');
  const options = { cwd: folder, caseSensitiveMatch: false, onlyFiles: false, expandDirectories: false };
  const names = inNaturalOrder(globSync(glob, options).map((name) => basename(name)));
  return names.length > 0 ? names.map((name) => join(folder, name)) : [path];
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

function isFolder(path: string): boolean {
  return attempt(() => statSync(path).isDirectory()) ?? false;
}
