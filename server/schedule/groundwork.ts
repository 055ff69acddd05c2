import { declarationsUsedBy, type Job } from '../program/job.js';
import { stoppedBy } from '../protocol/answers.js';
import type { Answer } from '../protocol/results.js';
import type { Limits } from '../protocol/worker-messages.js';
import type { Runner } from './runner.js';

/**
 * A recursion that is too deep alone may be in reach of the results of earlier lines, which another worker held.
 * Gives those of `earlier` that use the function that `answer` finds too deep.
 */
export function groundworkFor(job: Job, answer: Answer, earlier: readonly Job[]): Job[] {
  if (answer.status !== 'error' || answer.problem.code !== 'deep-recursion') return [];
  const { name } = answer.problem;
  const hashes = declarationsUsedBy(job)
    .filter(({ declaration }) => declaration.name === name)
    .map(({ hash }) => hash);
  return earlier.filter(
    (other) => other.hash !== job.hash && declarationsUsedBy(other).some(({ hash }) => hashes.includes(hash)),
  );
}

/** Runs jobs only for what they leave in the worker, within one time limit. `then` is told if they were stopped. */
export function layGroundwork(
  runner: Runner,
  [job, ...rest]: readonly Job[],
  limits: Limits,
  then: (wasStopped: boolean) => void,
): void {
  runner.run(job, limits, true, {
    onProgress: () => {},
    onAnswer: (answer) => {
      const seconds = limits.seconds - answer.ms / 1000;
      const wasStopped = runner.wasCancelled || stoppedBy(answer, 'cancelled');
      if (wasStopped || rest.length === 0 || seconds <= 0) then(wasStopped);
      else layGroundwork(runner, rest, { ...limits, seconds }, then);
    },
  });
}
