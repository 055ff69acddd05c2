import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { job, LIMITS, pass, setUp } from './fake-host.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const EDITS = 3000;

async function sitThroughEdits({ ask }) {
  for (let edit = 0; edit < EDITS; edit++) {
    ask(job(`edit ${edit}`, 1));
    await pass(3);
  }
}

test('no worker serves for ever, and replacing one costs no job a second run', async () => {
  const editor = setUp('editor');
  await sitThroughEdits(editor);
  const { runs, workers } = editor.host;
  const served = workers.map(({ number }) => runs.filter(({ worker }) => worker === number).length);
  expect(Math.max(...served)).toBeLessThan(1000);
  expect(runs.map(({ outcome }) => outcome)).toEqual(new Array(EDITS).fill('done'));
  expect(workers.filter(({ ended }) => !ended)).toHaveLength(1);
});

test('old cheap answers are forgotten, and a costly one is not', async () => {
  const editor = setUp('editor');
  editor.ask(job('costly', 1000));
  await pass(2000);
  await sitThroughEdits(editor);
  const isKnown = (name) => editor.scheduler.known(job(name, 1), LIMITS) !== undefined;
  expect(['costly', 'edit 0', `edit ${EDITS - 1}`].map(isKnown)).toEqual([true, false, true]);
});

test('an idle scheduler comes to hold no timer', async () => {
  const { ask } = setUp('editor');
  ask(job('costly', 1000));
  await pass(10 * 60_000);
  expect(vi.getTimerCount()).toBe(0);
});
