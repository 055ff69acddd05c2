import { describe, expect, it } from 'vitest';
import { ExplorerQuestions } from '../../server/lsp/explorer-questions.js';

const jobFor = (question) => ({ question });
const value = (index) => ({ kind: 'show', path: [{ side: 'left', index }] });
const values = (count) => Array.from({ length: count }, (_, index) => value(index));
const DONE = { status: 'done', result: { kind: 'datum' } };
const LATE = { status: 'undecided', reason: { code: 'time' }, progress: {} };

/** The questions about a game, with a scheduler that answers only when it is told to. */
function setUp() {
  const running = new Set();
  const sent = [];
  const ask = (job, { limits }) => {
    const task = { index: job.question.path?.[0]?.index, seconds: limits.seconds };
    const answer = new Promise((resolve) => {
      task.finish = async (result) => {
        running.delete(task);
        resolve(result);
        await answer;
      };
    });
    running.add(task);
    return { answer, cancel: () => task.finish({ ...LATE, reason: { code: 'cancelled' } }) };
  };
  const send = (question, reply) => sent.push([question.path[0].index, reply.status]);
  const questions = new ExplorerQuestions(
    jobFor,
    { ask, known: () => undefined },
    { seconds: 10, megabytes: 64 },
    send,
  );
  return { questions, sent, tasks: () => [...running] };
}

describe("the explorer's questions", () => {
  it('reach the scheduler a few at a time, and an easy one does not wait for the hard ones before it', async () => {
    const { questions, sent, tasks } = setUp();
    questions.want(values(100));
    for (let index = 0; index < 100; index++) {
      expect(tasks().length).toBeLessThanOrEqual(8);
      await tasks()
        .find((task) => task.index === index)
        .finish(index === 99 ? DONE : LATE);
    }
    expect(sent.filter(([, status]) => status !== 'running')).toEqual([[99, 'done']]);
    expect(tasks().map((task) => task.seconds)).toEqual([10, 10]);
  });

  it('are cancelled, and never answered, once they are off the screen', async () => {
    const { questions, sent, tasks } = setUp();
    questions.want(values(3));
    const kept = tasks()[1];
    questions.want([value(1)]);
    expect(tasks()).toEqual([kept]);
    await kept.finish(DONE);
    expect(sent).toEqual([[1, 'done']]);
  });

  it('all end at Stop, those that wait their turn too, and can be asked again', async () => {
    const { questions, sent, tasks } = setUp();
    questions.want(values(10));
    await Promise.all(tasks().map((task) => task.finish({ ...LATE, reason: { code: 'cancelled' } })));
    expect(tasks()).toEqual([]);
    expect(sent).toEqual(values(10).map((_, index) => [index, 'undecided']));
    questions.want(values(1));
    await tasks()[0].finish(DONE);
    expect(sent.at(-1)).toEqual([0, 'done']);
  });

  it('are undecided only after their whole budget, which can be raised', async () => {
    const { questions, sent, tasks } = setUp();
    questions.want(values(1));
    await tasks()[0].finish(LATE);
    await tasks()[0].finish(LATE);
    expect(sent.map(([, status]) => status)).toEqual(['running', 'undecided']);
    questions.allow(value(0), { seconds: 60, megabytes: 64 });
    questions.want(values(1));
    await tasks()[0].finish(LATE);
    expect(tasks()[0].seconds).toBe(60);
  });
});
