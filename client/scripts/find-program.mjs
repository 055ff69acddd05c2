import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join, resolve } from 'node:path';

/** @type {(path: string) => boolean} */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** @type {(name: string) => string[]} */
function placesOf(name) {
  if (isAbsolute(name)) return [name];
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => endings.map((ending) => resolve(join(folder, name + ending))));
}

/**
 * The path of the first of these programs that exists. Each is a full path, or a name to look for on PATH.
 * @type {(...names: string[]) => string | undefined}
 */
export function findProgram(...names) {
  return names.flatMap(placesOf).find(isProgram);
}

/**
 * The program that an environment variable names, if it is set. A wrong one is never passed over in silence.
 * @type {(variable: string) => string | undefined}
 */
export function configuredProgram(variable) {
  const name = process.env[variable];
  if (!name) return undefined;
  const path = findProgram(name, resolve(name));
  if (path) return path;
  console.error(`${variable} names ${name}, which is no program.`);
  process.exit(1);
}
