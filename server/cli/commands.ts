import { Analyser, type Analysis } from '../language/index.js';
import type { Problem } from '../lsp/problems.js';
import { oneLine, type Style, shorten } from '../present/text.js';
import { words } from '../present/words.js';
import type { ImportFault } from '../protocol/source-problems.js';
import { nodeFileHost, readPath, uriOfPath } from './node-host.js';
import {
  EXIT_CODES,
  exitCodeOf,
  isFault,
  type Report,
  type RunOptions,
  runStatements,
  type StatementReport,
  type Status,
} from './report.js';

export interface CommandOptions extends Omit<RunOptions, 'style'> {
  readonly ascii: boolean;
  print(line: string): void;
  printError(line: string): void;
}

/** How long a value may be in the output of `check`. */
const CHECK_LENGTH = 1000;
/** `eval` writes values in full, but a form with shared followers can be longer than any disk. */
const EVAL_LENGTH = 10_000_000;
const ECHO_LENGTH = 60;

export async function check(
  paths: readonly string[],
  format: 'text' | 'json',
  options: CommandOptions,
): Promise<number> {
  const { print } = options;
  const style = { ascii: options.ascii, maxLength: CHECK_LENGTH };
  const analyser = new Analyser();
  const reports: Report[] = [];
  for (const path of paths) {
    const file = readPath(path);
    const lines = 'text' in file && format === 'text' ? file.text.split(/\r\n?|\n/) : [];
    const printResult = (result: StatementReport): void => {
      // An error is printed once, among the problems.
      if (format === 'json' || (result.status === 'error' && result.statement.work.kind !== 'blocked')) return;
      print(resultLines(path, lines, result, style));
    };
    const analyse = (text: string): Analysis => analyser.analyse(uriOfPath(path), text, nodeFileHost.read);
    const report =
      'text' in file
        ? await runStatements(analyse(file.text), { ...options, style }, printResult)
        : { problems: [fileProblem(file.missing)], results: [] };
    if (format === 'text') for (const problem of report.problems) print(problemLine(path, problem));
    reports.push(report);
  }
  print(format === 'json' ? jsonText(paths, reports, style) : tallyLine(reports));
  return exitCodeOf(reports);
}

export async function evaluate(
  expression: string,
  withPath: string | undefined,
  options: CommandOptions,
): Promise<number> {
  const { print, printError } = options;
  const file = withPath === undefined ? undefined : readPath(withPath);
  if (withPath !== undefined && file && 'missing' in file) {
    printError(problemLine(withPath, fileProblem(file.missing)));
    return EXIT_CODES.error;
  }
  const withUri = withPath === undefined ? undefined : uriOfPath(withPath);
  const analysis = new Analyser().analyse(uriOfPath('expression'), expression, nodeFileHost.read, { with: withUri });
  const style = { ascii: options.ascii, maxLength: EVAL_LENGTH };
  const report = await runStatements(analysis, { ...options, style }, ({ status, text, statement }) => {
    if (status !== 'error') print(text);
    else if (statement.work.kind === 'blocked') printError(text);
  });
  for (const problem of report.problems) {
    if (isFault(problem) || problem.severity === 'warning') printError(problemLine('expression', problem));
  }
  if (report.results.length > 0 || report.problems.some(isFault)) return exitCodeOf([report]);
  printError(words.withDetail(words.severity.error, words.nothingToShow));
  return EXIT_CODES.error;
}

function fileProblem(fault: ImportFault): Problem {
  const start = { line: 0, character: 0 };
  return { range: { start, end: start }, severity: 'error', code: fault, message: words.fileFault[fault] };
}

function problemLine(path: string, { range: { start }, severity, message }: Problem): string {
  return `${path}:${start.line + 1}:${start.character + 1}: ${words.severity[severity]}: ${oneLine(message)}`;
}

/** The start of the statement, and its result as a comment. A table goes on the lines below. */
function resultLines(
  path: string,
  lines: readonly string[],
  { statement, text }: StatementReport,
  style: Style,
): string {
  const { start, end } = statement.range;
  const next = lines.slice(start.line, Math.min(end.line + 1, start.line + ECHO_LENGTH));
  if (start.line + next.length > end.line) next[next.length - 1] = next[next.length - 1].slice(0, end.character);
  const source = oneLine(next.join('\n').slice(start.character, start.character + 20 * ECHO_LENGTH));
  const echo = shorten(source, { ...style, maxLength: ECHO_LENGTH });
  const place = `${path}:${start.line + 1}:`;
  const heading = style.ascii && /\P{ASCII}/u.test(echo) ? place : `${place} ${echo}`;
  return text.includes('\n') ? `${heading}\n${text.replace(/^/gm, '    ')}` : `${heading}  # ${text}`;
}

function tallyLine(reports: readonly Report[]): string {
  const results = reports.flatMap((report) => report.results);
  const problems = reports.flatMap((report) => report.problems);
  const count = (wanted: Status): number => results.filter(({ status }) => status === wanted).length;
  const counts: [count: number, describe: (count: number) => string][] = [
    [count('value'), words.tally.value],
    [count('passed'), words.tally.passed],
    [count('failed'), words.tally.failed],
    [count('undecided'), words.tally.undecided],
    [problems.filter(isFault).length, words.tally.error],
    [problems.filter(({ severity }) => severity === 'warning').length, words.tally.warning],
  ];
  return counts.flatMap(([total, describe]) => (total > 0 ? [describe(total)] : [])).join(', ') || words.tally.nothing;
}

function jsonText(paths: readonly string[], reports: readonly Report[], style: Style): string {
  const files = reports.map(({ problems, results }, index) => ({
    path: paths[index],
    problems: problems.map(({ range: { start }, severity, code, message }) => ({
      line: start.line + 1,
      column: start.character + 1,
      severity,
      code,
      message,
    })),
    results: results.map(({ statement, status, text, ms }) => ({
      line: statement.range.start.line + 1,
      status,
      text,
      ms: Math.round(ms * 1000) / 1000,
    })),
  }));
  const json = JSON.stringify({ files });
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return style.ascii ? json.replace(/[\u0080-\uffff]/g, escaped) : json;
}
