// `npm test`: installs, builds, and runs every suite, even after one has failed.
import { installAndBuild, runNode } from '../client/scripts/project.mjs';

installAndBuild();
const only = process.argv.slice(2);
const suites = { 'unit and command-line tests': runNode('node_modules/vitest/vitest.mjs', ['run', ...only]) };
if (only.length === 0) suites['tests in a real editor'] = runNode('tests/editor/run.mjs');

const failed = Object.keys(suites).filter((name) => !suites[name]);
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(', ')}.`);
  process.exitCode = 1;
}
