// Asks the explorer's questions about the last statement of a source, in this process.
import { askInstead } from '../../server/program/job.js';
import { answerJob } from '../../server/worker/answer.js';
import { analyse, quietHost } from './evaluate.js';

export function explore(source) {
  const analysis = analyse(source);
  const { work } = analysis.statements.at(-1);
  if (work.kind !== 'job') throw new Error(`${source}: ${JSON.stringify(analysis.problems)}`);
  const ask = (question) => {
    const job = askInstead(work.job, { ...work.job.question, ...question });
    const { answer } = answerJob(job, { seconds: 100, megabytes: 4096 }, quietHost);
    if (answer.status !== 'done') throw new Error(`${source}: ${JSON.stringify(answer)}`);
    return answer.result;
  };
  return {
    hints: analysis.pictureHints(),
    show: (path = [], variation = undefined) => ask({ path, variation }),
    hover: () => ask({ detail: 'hover' }),
    moves: (path = [], variation = undefined) => ask({ kind: 'moves', path, variation }),
    study: (study, path = [], variation = undefined) => ask({ kind: 'study', study, path, variation }).study,
  };
}
