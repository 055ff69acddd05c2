import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatEdits } from '../../server/ide/formatter.js';
import { Analyser } from '../../server/language/index.js';
import { edited } from '../../server/language/text/source-error.js';
import { describeSourceProblem } from '../../server/present/documents/source-problems.js';
import { ENGLISH } from '../../server/present/messages/language.js';

const analyser = new Analyser();

/** `files` are the files of the folder, by their paths. */
export function projectOf(files) {
  const read = (uri) => {
    const text = files[decodeURIComponent(uri.replace('file:///folder/', ''))];
    return text === undefined ? { missing: 'not-found' } : { text };
  };
  const uris = () => Object.keys(files).map((path) => `file:///folder/${path}`);
  return { read, uris, analyse: (...source) => analyser.analyse(...source) };
}

/** `files` are the other files of the folder. */
export function analyse(source, files = {}, options = {}) {
  return analyser.analyse('file:///folder/main.game', source, projectOf(files).read, options);
}

/** The file and the offset of a source in which ‸ marks the cursor. */
export const atCursor = (marked, files = {}) => [analyse(marked.replace('‸', ''), files).file, marked.indexOf('‸')];

export const formatted = (source, options = {}, files = {}) =>
  edited(source, formatEdits(analyse(source, files).file, options));

/** Every `.game` file under some folders of the repository, each with the others of its own folder. */
export function gamesIn(...folders) {
  return folders.flatMap((folder) => {
    const root = new URL(`../../${folder}/`, import.meta.url);
    const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.game'));
    const files = Object.fromEntries(names.map((name) => [basename(name), readFileSync(new URL(name, root), 'utf8')]));
    return names.map((name) => ({ name, text: readFileSync(new URL(name, root), 'utf8'), files }));
  });
}

/** How many random cases a property gets: `quick`, unless NIMBER_RUNS asks for a longer run. */
export const runs = (quick) => Number(process.env.NIMBER_RUNS ?? quick);

export function offsetOf(source, { line, character }) {
  const starts = [0, ...[...source.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  return starts[line] + character;
}

export const textIn = (source, range) => source.slice(offsetOf(source, range.start), offsetOf(source, range.end));

export const messagesOf = (analysis) => analysis.problems.map(({ problem }) => describeSourceProblem(problem, ENGLISH));

/**
 * The source has just one problem, at the place marked ⟦so⟧. Its quick fixes give the `mended` sources, none of
 * which has a problem. Gives back the message.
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
  expect(mended.flatMap((text) => messagesOf(analyse(text)))).toEqual([]);
  return messagesOf(analysis)[0];
}

export const cases = (title, rows) => describe(title, () => it.each(rows)('%j', (...row) => void check(...row)));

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
