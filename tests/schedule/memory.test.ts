import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { nodeWorkerHost } from '../../server/hosts/node/workers.js';
import { job, pass, setUp } from './fake-host.js';

const started = vi.hoisted(() => []);
vi.mock('node:worker_threads', () => ({
  Worker: class {
    constructor(_path, { resourceLimits }) {
      started.push(resourceLimits);
    }
    on() {}
  },
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const MACHINE = { cores: 16, megabytes: 65_536, isElectron: false, isWindows: false };
const alive = (host) => host.workers.filter(({ ended }) => !ended);

/** What Node is asked for when `host` starts such a worker. */
function resourcesOf(host, { megabytes, isDeep }) {
  host.start(megabytes, {}, isDeep);
  return started.pop();
}

/** Fake workers, scheduled as they would be on this machine. `peak` is the greatest `total` of those alive at once. */
function setUpOn(machine, kind, total) {
  const real = nodeWorkerHost('worker.cjs', false, { ...MACHINE, ...machine });
  const world = { ...setUp(kind), peak: 0 };
  const { host } = world;
  const { start } = host;
  host.parallelism = real.parallelism;
  host.shareOf = real.shareOf;
  host.start = (...operands) => {
    const worker = start(...operands);
    world.peak = Math.max(world.peak, total(alive(host).map((one) => resourcesOf(real, one))));
    return worker;
  };
  return world;
}

describe.each(['editor', 'batch'])('the stack, in %s', (kind) => {
  test('is large only for a line that overflows a small one, and is given back', async () => {
    const { host, ask, answers } = setUp(kind);
    for (const one of [job('quick', 1), job('slow', 900)]) ask(one);
    await pass(2000);
    expect(host.workers.filter(({ isDeep }) => isDeep)).toEqual([]);
    ask(job('deep', 1, { fault: 'deep' }));
    await pass(100);
    expect([answers.deep.status, alive(host).filter(({ isDeep }) => isDeep).length]).toEqual(['done', 1]);
    await pass(5000);
    expect(alive(host).filter(({ isDeep }) => isDeep)).toEqual([]);
  });

  test('is made larger only once', async () => {
    const { ask, answers, runsOf } = setUp(kind);
    ask(job('endless', 1, { fault: 'bottomless' }));
    await pass(100);
    expect([answers.endless.reason, runsOf('endless').length]).toEqual([{ code: 'depth' }, 2]);
  });
});

test('Windows counts large stacks against the memory of the machine', async () => {
  const largeStacks = (all) => all.filter(({ stackSizeMb }) => stackSizeMb > 8).length;
  const world = setUpOn({ isWindows: true, megabytes: 8192 }, 'many files', largeStacks);
  for (let n = 0; n < 12; n++) world.ask(job(`deep ${n}`, 1000, { fault: 'deep' }));
  await pass(20_000);
  // Three quarters of 8 GB hold four budgets of 1 GB, each with its 512 MB.
  expect([world.peak, Object.values(world.answers).map(({ status }) => status)]).toEqual([4, Array(12).fill('done')]);
});

test('a line that outgrows the quick worker gets its whole memory in the pool', async () => {
  const { ask, answers } = setUp('editor');
  for (const megabytes of [500, 2000]) ask(job(megabytes, 1, { megabytes }));
  await pass(100);
  expect([answers[500].status, answers[2000].reason]).toEqual(['done', { code: 'memory', megabytes: 1024 }]);
});

test.each([64, 512, 1024, 2048, 2 ** 24])(
  "in Electron, with %i MB and twice that for some lines, the heaps leave 800 MB of the 4 GB for the server's own",
  async (megabytes) => {
    const heaps = (all) => all.reduce((sum, one) => sum + one.maxOldGenerationSizeMb + one.maxYoungGenerationSizeMb, 0);
    const world = setUpOn({ isElectron: true }, 'editor', heaps);
    for (let n = 0; n < 20; n++) {
      world.ask(job(n, 3000), { limits: { seconds: 10, megabytes: n % 5 === 4 ? 2 * megabytes : megabytes } });
      await pass(300);
    }
    await pass(200_000);
    expect(Object.values(world.answers).map(({ status }) => status)).toEqual(Array(20).fill('done'));
    expect(world.peak).toBeLessThanOrEqual(4096 - 800);
  },
);
