// See docs/v8-fault.md. The loops run in a process of their own, without the workers' flag.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Code } from '../../server/boards/code.js';
import { emitCount } from '../../server/engine/compile/loops.js';
import { add } from '../../server/engine/model/runtime/integers.js';
import { spend } from '../../server/theory/budget.js';

/** Optimises a running loop early, and at the same point on every run. */
const PROMPT_OPTIMISER = ['--no-compilation-cache', '--no-concurrent-osr', '--no-concurrent-recompilation'].concat(
  process.versions.node.startsWith('20.')
    ? ['--interrupt-budget=1000']
    : ['--no-maglev', '--invocation-count-for-turbofan=20', '--minimum-invocations-after-ic-update=5'],
  '--invocation-count-for-osr=150',
);

/** A program that prints how many passes the loops make, for each allowance of inlining. The fault needs a tight one. */
function programOf(lasts) {
  const code = new Code();
  const nest = (members) => {
    if (members.length < lasts.length)
      emitCount({ code }, '0', `${lasts[members.length]}`, (k) => nest([...members, k]));
    else code.line(`if (tally.n % 2 === 1) work([${members.slice(0, 2)}]); if (tally.n++ > 9999) return;`);
  };
  nest([]);
  const maker = `'use strict'; const [tally, work, ${code.link(spend)}, ${code.link(add)}] = links; return ${code.build([], [])()}`;
  return `for (let allowance = 0; allowance < 160; allowance += 10) {
    require('v8').setFlagsFromString('--max-inlined-bytecode-size-cumulative=' + allowance);
    const tally = { n: 0 };
    const work = new Function('if (globalThis.never) {' + 'never *= never + 3;'.repeat(99) + '}');
    const spend = new Function('meter', 'return (n) => { meter.left -= n; if (meter.left < 0) meter(); }');
    new Function('links', ${JSON.stringify(maker)})([tally, work, spend({ left: 1e9 }), (a, b) => a + b])();
    console.log(String(tally.n));
  }`;
}

test.each([[[11, 7, 15]], [[11, 3, 3, 7]]])('nested loops up to %j make each pass once when optimised', (lasts) => {
  const printed = execFileSync(process.execPath, PROMPT_OPTIMISER, { input: programOf(lasts), encoding: 'utf8' });
  expect(printed.trim().split('\n')).toEqual(Array(16).fill(`${lasts.reduce((all, last) => all * (last + 1), 1)}`));
});
