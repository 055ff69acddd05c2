import { expect, test } from 'vitest';
import { asOneJob, deepestPosition } from '../../server/solve/job.js';
import { normalWinner } from '../../server/solve/normal-winner.js';
import { playWinner } from '../../server/solve/play/index.js';
import { LEFT } from '../../server/solve/space.js';
import { deepestFollower, valueOfTerm } from '../../server/solve/value-search.js';
import { spend, withEffort } from '../../server/theory/budget.js';
import { ListedSpace } from '../support/listed-space.js';

test('the near search takes its turn where positions keep growing', () => {
  // From 3 one may count down to 0, or go to 10 and from there up for ever. Both deep searches go up.
  const rule = (n) => (n >= 10 ? [[n + 1]] : n === 3 ? [[10], [2]] : n > 0 ? [[n - 1]] : []);
  const winner = (grows) =>
    withEffort(1e6, () =>
      normalWinner([new ListedSpace(true, rule).at(3)], LEFT, {
        prefersSearch: false,
        positionsKeepGrowing: () => grows,
      }),
    );
  expect([winner(false), winner(true)]).toEqual([undefined, LEFT]);
});

test('a job that is stopped leaves its notes to be read, and nothing to the next job', () => {
  const stopping = {
    check() {
      throw new Error('stopped');
    },
    reserve() {},
    hasRoomFor: () => true,
  };
  const endless = new ListedSpace(true, (n) => [[n + 1]]).at(0);
  expect(() => asOneJob(stopping, () => playWinner({ terms: [endless], misere: false }, LEFT))).toThrow('stopped');
  expect(deepestPosition()).toBeDefined();
  expect(() => asOneJob(stopping, () => valueOfTerm(endless))).toThrow('stopped');
  expect([deepestPosition(), deepestFollower()?.term.space]).toEqual([undefined, endless.space]);
  expect(() => spend(1e6)).not.toThrow();
});
