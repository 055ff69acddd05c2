import { expect } from 'vitest';
import { Analyser } from '../../server/language/index.js';
import { describeSourceProblem } from '../../server/present/source-problems.js';

const analyser = new Analyser();

/** `files` are the other files of the folder, by their paths. */
export function analyse(source, files = {}, options = {}) {
  const read = (uri) => {
    const text = files[decodeURIComponent(uri.replace('file:///folder/', ''))];
    return text === undefined ? { missing: 'not-found' } : { text };
  };
  return analyser.analyse('file:///folder/main.game', source, read, options);
}

export function offsetOf(source, { line, character }) {
  const starts = [0, ...[...source.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  return starts[line] + character;
}

export const textIn = (source, range) => source.slice(offsetOf(source, range.start), offsetOf(source, range.end));

export const messagesOf = (analysis) => analysis.problems.map(({ problem }) => describeSourceProblem(problem));

/**
 * The source has just one problem, at the place marked ⟦so⟧. Its quick fixes give the `mended` sources, the first of
 * which has no problem. Gives back the message.
 */
export function check(marked, code, ...mended) {
  const source = marked.replace(/[⟦⟧]/g, '');
  const analysis = analyse(source);
  const found = analysis.problems.map(({ problem, range, fixes }) => {
    const replaced = (where, text) =>
      source.slice(0, offsetOf(source, where.start)) + text + source.slice(offsetOf(source, where.end));
    return {
      marked: replaced(range, `⟦${textIn(source, range)}⟧`),
      code: problem.code,
      mended: fixes.map(({ edits: [edit] }) => replaced(edit.range, edit.newText)),
    };
  });
  expect(found).toEqual([{ marked, code, mended }]);
  if (mended.length > 0) expect(messagesOf(analyse(mended[0]))).toEqual([]);
  return messagesOf(analysis)[0];
}

export function lastJob(source, files = {}) {
  const analysis = analyse(source, files);
  expect(messagesOf(analysis)).toEqual([]);
  return analysis.statements.at(-1).work.job;
}

/** All that a job uses, directly or not, in the order of their keys. */
export function declarationsOf(job) {
  const found = new Map(job.uses);
  for (const { uses } of found.values()) for (const [key, used] of uses) found.set(key, used);
  return new Map([...found].sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The program of the last statement, without its sites. */
export function programOf(source) {
  const job = lastJob(source);
  const parts = [job.question, [...declarationsOf(job).values()].map(({ declaration }) => declaration)];
  return JSON.parse(JSON.stringify(parts, (field, value) => (field === 'site' ? undefined : value)));
}

/** For each statement: its line from 1, and `job`, `broken` or `blocked`. */
export function fatesOf(source, files = {}) {
  return analyse(source, files).statements.map(({ range, work }) => `${range.start.line + 1} ${work.kind}`);
}
