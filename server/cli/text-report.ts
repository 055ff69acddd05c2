import { isFault } from '../lsp/problems.js';
import { markSign, sheetWords } from '../present/sheet-words.js';
import { oneLine, phrases, type Style, shorten } from '../present/text.js';
import { words } from '../present/words.js';
import type { Mark, MarkedGroup } from '../protocol/sheet-messages.js';
import type { CheckedFile } from './checked-file.js';
import { markOfReport, type Report, type RunOptions, type StatementReport, type Status } from './report.js';

const ECHO_LENGTH = 60;
const TITLE_LENGTH = 100;

/** The start of the statement, and its result as a comment. A table goes on the lines below. */
export function resultLines(
  path: string,
  source: string,
  { range, status, text, isAmongProblems }: StatementReport,
  { style, hideAnswers, hideText }: RunOptions,
): string | undefined {
  if (isAmongProblems || (hideAnswers && status === 'value')) return undefined;
  const echo = shorten(oneLine(source), { ...style, maxLength: ECHO_LENGTH });
  const place = `${oneLine(path)}:${range.start.line + 1}:`;
  const heading = hideText || (style.ascii && /\P{ASCII}/u.test(echo)) ? place : `${place} ${echo}`;
  return text.includes('\n') ? `${heading}\n${text.replace(/^/gm, '    ')}` : `${heading}  # ${text}`;
}

/** Each file with its exercises, set off by empty lines. One file with no exercise needs no summary. */
export function summaryLines(files: readonly CheckedFile[], style: Style): string[] {
  if (files.length === 1 && files[0].sheet.exercises.length === 0) return [];
  return ['', ...files.flatMap((file) => fileLines(file, style)), ''];
}

function fileLines(file: CheckedFile, style: Style): string[] {
  const {
    path,
    problems,
    sheet: { exercises, outside },
  } = file;
  const line = (mark: Mark, name: string, detail: string): string =>
    `${markSign(mark, style)} ${detail ? words.withDetail(name, detail) : name}`;
  const faults = problems.filter(isFault).length;
  const mark = markOfReport(file);
  if (exercises.length === 0) return [line(mark, oneLine(path), countsOf(outside, faults, style))];
  const passed = exercises.filter((exercise) => exercise.mark === 'passed').length;
  const groups = [
    ...exercises,
    ...(outside.mark === 'empty' ? [] : [{ ...outside, title: sheetWords.outsideExercises }]),
  ];
  const total = [sheetWords.exercisesPassed(passed, exercises.length), faults > 0 && words.tally.error(faults)];
  return [
    line(mark, oneLine(path), phrases(total, style)),
    ...groups.map((group) => {
      const title = shorten(oneLine(group.title), { ...style, maxLength: TITLE_LENGTH });
      const errors = group.errors.length + group.claims.filter((claim) => claim.mark === 'error').length;
      return `  ${line(group.mark, title, group.mark === 'passed' ? '' : countsOf(group, errors, style))}`;
    }),
  ];
}

function countsOf({ claims }: MarkedGroup, errors: number, style: Style): string {
  const count = (wanted: Mark): number => claims.filter(({ mark }) => mark === wanted).length;
  const [unanswered, undecided] = [count('unanswered'), count('undecided')];
  if (errors === 0 && unanswered === claims.length) return sheetWords.mark[unanswered > 0 ? 'unanswered' : 'empty'];
  return phrases(
    [
      claims.length > 0 && sheetWords.claimsHeld(count('passed'), claims.length),
      unanswered > 0 && sheetWords.unanswered(unanswered),
      undecided > 0 && words.tally.undecided(undecided),
      errors > 0 && words.tally.error(errors),
    ],
    style,
  );
}

export function tallyLine(reports: readonly Report[]): string {
  const results = reports.flatMap((report) => report.results);
  const problems = reports.flatMap((report) => report.problems);
  const count = (wanted: Status): number => results.filter((one) => one.status === wanted && !one.isUnanswered).length;
  const counts: [count: number, describe: (count: number) => string][] = [
    [count('value'), words.tally.value],
    [count('passed'), words.tally.passed],
    [count('failed'), words.tally.failed],
    [results.filter((one) => one.isUnanswered && one.status === 'failed').length, sheetWords.unanswered],
    [problems.filter(({ code }) => code === 'no-claim').length, sheetWords.withoutClaim],
    [count('undecided'), words.tally.undecided],
    [problems.filter(isFault).length, words.tally.error],
    [problems.filter(({ severity, code }) => severity === 'warning' && code !== 'blank').length, words.tally.warning],
  ];
  return counts.flatMap(([total, describe]) => (total > 0 ? [describe(total)] : [])).join(', ') || words.tally.nothing;
}
