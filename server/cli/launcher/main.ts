// Starts the command from the bytecode that the build has cached, which saves a quarter of a short run. Without that
// cache, or under another version of Node, V8 compiles the source as usual.

import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'command.cjs');
const cachePath = join(__dirname, 'command.cache');

const source = `(function (require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
const script = new Script(source, {
  filename,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});

// The build runs the command once, so that the cache also holds the functions that are compiled on first use.
if (process.env.NIMBER_WRITE_CODE_CACHE) {
  process.on('exit', () => {
    // A cache is accepted only under the flags that it was written with, and the worker has changed one.
    process.getBuiltinModule('node:v8').setFlagsFromString('--turbo-move-optimization');
    writeFileSync(`${cachePath}.${process.pid}.tmp`, script.createCachedData());
    renameSync(`${cachePath}.${process.pid}.tmp`, cachePath);
  });
}

script.runInThisContext()(require, filename, __dirname);
