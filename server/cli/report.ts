import type { Analysis, Statement } from '../language/index.js';
import { answerProblems, distinctProblems, MESSAGE_LENGTH, type Problem, sourceProblem } from '../lsp/problems.js';
import { explanationText } from '../present/explanation.js';
import { type DocumentFormat, documentText } from '../present/formats.js';
import { hintText, moreGenerous } from '../present/hint.js';
import { describeSourceProblem } from '../present/source-problems.js';
import { tableText } from '../present/table-text.js';
import { inStyle, phrases, type Style } from '../present/text.js';
import { words } from '../present/words.js';
import type { Answer } from '../protocol/results.js';
import type { Limits } from '../protocol/worker-messages.js';
import type { Scheduler } from '../schedule/index.js';

export type Status = 'value' | 'passed' | 'failed' | 'undecided' | 'error';

export interface StatementReport {
  readonly statement: Statement;
  readonly status: Status;
  readonly text: string;
  readonly ms: number;
}

export interface Report {
  readonly problems: readonly Problem[];
  readonly results: readonly StatementReport[];
}

export interface RunOptions {
  readonly scheduler: Scheduler;
  readonly limits: Limits;
  readonly style: Style;
  /** Of each result's text. */
  readonly format?: 'text' | DocumentFormat;
}

/** More unanswered jobs than this would only sit in a queue. */
const MOST_ASKED = 256;

/** Runs the statements that show something. `onResult` hears of each in order, as soon as those before it are done. */
export async function runStatements(
  analysis: Analysis,
  options: RunOptions,
  onResult: (result: StatementReport) => void = () => {},
): Promise<Report> {
  const statements = analysis.statements.filter(({ kind }) => kind !== 'heap-header' && kind !== 'vertices');
  const messageStyle = { ...options.style, maxLength: MESSAGE_LENGTH };
  const problems = analysis.problems.map((problem) => sourceProblem(problem, messageStyle));
  const results: StatementReport[] = [];
  const answers = new Map<Statement, Answer>();

  const reportFinished = (): void => {
    while (results.length < statements.length) {
      const statement = statements[results.length];
      const answer = answers.get(statement);
      if (statement.work.kind === 'job' && !answer) return;
      answers.delete(statement);
      if (answer) problems.push(...answerProblems(statement, answer, messageStyle));
      const result = answer ? answered(statement, answer, options) : notRun(statement, messageStyle);
      results.push(result);
      onResult(result);
    }
  };

  const unasked = statements.values();
  const askInTurn = async (): Promise<void> => {
    for (const statement of unasked) {
      const { work } = statement;
      if (work.kind === 'job') answers.set(statement, await options.scheduler.ask(work.job, options).answer);
      reportFinished();
    }
  };
  await Promise.all(Array.from({ length: Math.min(MOST_ASKED, statements.length) }, askInTurn));
  return { problems: distinctProblems(problems), results };
}

/** An error that is not a failed claim. */
export function isFault({ severity, code }: Problem): boolean {
  return severity === 'error' && code !== 'false-claim' && code !== 'no-case';
}

export const EXIT_CODES = { success: 0, failed: 1, error: 2, undecided: 3 };

export function exitCodeOf(reports: readonly Report[]): number {
  const has = (wanted: Status): boolean =>
    reports.some(({ results }) => results.some(({ status }) => status === wanted));
  if (has('error') || reports.some(({ problems }) => problems.some(isFault))) return EXIT_CODES.error;
  if (has('failed')) return EXIT_CODES.failed;
  return has('undecided') ? EXIT_CODES.undecided : EXIT_CODES.success;
}

function notRun(statement: Statement, style: Style): StatementReport {
  const { work } = statement;
  const message = work.kind === 'broken' ? inStyle(describeSourceProblem(work.problem), style) : '';
  return { statement, status: 'error', text: work.kind === 'blocked' ? words.blockedBy(work.by) : message, ms: 0 };
}

function answered(statement: Statement, answer: Answer, options: RunOptions): StatementReport {
  return { statement, status: statusOf(answer), text: textOf(answer, options), ms: answer.ms };
}

function statusOf(answer: Answer): Status {
  if (answer.status !== 'done') return answer.status;
  if (answer.result.kind !== 'claim') return 'value';
  return answer.result.verdict === 'held' ? 'passed' : 'failed';
}

function textOf(answer: Answer, { style, limits, format = 'text' }: RunOptions): string {
  if (answer.status === 'error') return hintText(answer, { ...style, maxLength: MESSAGE_LENGTH });
  if (format !== 'text') return documentText(answer, format, style);
  if (answer.status === 'done' && answer.result.kind === 'explanation') return explanationText(answer.result, style);
  if (answer.status === 'done' && answer.result.kind === 'table') return tableText(answer.result, style);
  const more = answer.status === 'undecided' ? moreGenerous(answer.reason, limits) : undefined;
  const option =
    more && (more.megabytes === limits.megabytes ? `--timeout ${more.seconds}` : `--memory ${more.megabytes}`);
  return phrases([hintText(answer, style), option && words.tryOption(option)], style);
}
