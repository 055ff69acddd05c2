import { isUnanswered } from '../ide/blanks.js';
import type { Analysis, Statement } from '../language/index.js';
import { markClaim, markOfFile, missingClaims, sheetOf, withoutText, worstMark } from '../marking/marks.js';
import {
  answerProblems,
  distinctProblems,
  isFault,
  MESSAGE_LENGTH,
  type Problem,
  sourceProblem,
} from '../marking/problems.js';
import { type DocumentFormat, documentText } from '../present/documents/formats.js';
import { hintText, moreGenerous } from '../present/documents/hint.js';
import { hiddenHintText } from '../present/documents/practice.js';
import { describeSourceProblem } from '../present/documents/source-problems.js';
import { claimMark, inStyle, phrases, type Style } from '../present/notation/style.js';
import { tableText } from '../present/notation/table-text.js';
import { explanationText } from '../present/working/explanation.js';
import type { Job } from '../program/job.js';
import type { Range } from '../protocol/ranges.js';
import type { Answer, StopReason } from '../protocol/results.js';
import type { Mark, MarkedClaim, Sheet } from '../protocol/sheet-messages.js';
import type { Limits } from '../protocol/worker-messages.js';
import type { Scheduler } from '../schedule/index.js';
import { EXIT_CODES } from './exit-codes.js';
import { say } from './language.js';

export type Status = 'value' | 'passed' | 'failed' | 'undecided' | 'error';

/** It holds nothing of the analysis, so that a long run of files keeps only their results. */
export interface StatementReport {
  readonly range: Range;
  readonly status: Status;
  readonly text: string;
  readonly ms: number;
  /** It is an error, and `text` is the message of one of the problems. */
  readonly isAmongProblems?: boolean;
  readonly isUnanswered?: boolean;
}

export interface Report {
  readonly problems: readonly Problem[];
  readonly results: readonly StatementReport[];
  readonly sheet: Sheet;
}

export interface RunOptions {
  readonly scheduler: Scheduler;
  readonly limits: Limits;
  readonly style: Style;
  /** Of each result's text. */
  readonly format?: 'text' | DocumentFormat;
  readonly hideAnswers?: boolean;
  /** Nothing of the file is quoted, since it may hold the answers to another. */
  readonly hideText?: boolean;
  /** Other files are waiting for the cores, which are this many. */
  readonly sharesCores?: number;
}

/** More unanswered jobs than this would only sit in a queue. */
const MOST_ASKED = 256;
/** Only the start of a statement is ever quoted. */
const MOST_QUOTED = 1200;
/** A file that shares the cores gets a part of the time once this many of its statements have reached a limit. */
const HURRIED_AFTER = 6;
const HURRIED_PART = 1 / 20;
/** And after this many, the rest of it is not run. */
const ABANDONED_AFTER = 60;
const NOT_RUN: Answer = { status: 'undecided', reason: { code: 'cancelled' }, progress: {}, ms: 0, warnings: [] };

/** Runs the statements that show something. `onResult` hears of each in order, as soon as those before it are done. */
export async function runStatements(
  analysis: Analysis,
  text: string,
  options: RunOptions,
  onResult: (result: StatementReport, source: string) => void,
): Promise<Report> {
  const { scheduler, limits, sharesCores, hideAnswers = false } = options;
  const lines = text.split(/\r\n?|\n/);
  const statements = analysis.statements.filter(({ kind }) => kind !== 'heap-header' && kind !== 'vertices');
  const messageStyle = { ...options.style, maxLength: MESSAGE_LENGTH };
  const sourceProblems = analysis.problems.map((problem) => sourceProblem(problem, messageStyle));
  const problems = [...sourceProblems];
  const results: StatementReport[] = [];
  const claims: MarkedClaim[] = [];
  const answers = new Map<Statement, Answer>();

  const reportFinished = (): void => {
    while (results.length < statements.length) {
      const statement = statements[results.length];
      const answer = answers.get(statement);
      if (statement.work.kind === 'job' && !answer) return;
      answers.delete(statement);
      const source = sourceOf(lines, statement.range);
      if (answer) problems.push(...answerProblems(statement, answer, messageStyle, hideAnswers));
      if (statement.kind === 'assert') claims.push(markClaim(statement, source, answer, messageStyle, hideAnswers));
      const result = answer ? answered(statement, answer, options) : notRun(statement, messageStyle);
      results.push(result);
      onResult(result, source);
    }
  };

  let overruns = 0;
  const ask = async (job: Job): Promise<Answer> => {
    if (overruns >= ABANDONED_AFTER) return scheduler.known(job, limits) ?? NOT_RUN;
    const seconds = overruns >= HURRIED_AFTER ? Number((limits.seconds * HURRIED_PART).toPrecision(3)) : limits.seconds;
    const answer = await scheduler.ask(job, { limits: { ...limits, seconds } }).answer;
    if (sharesCores && answer.status === 'undecided' && moreGenerous(answer.reason, limits)) overruns++;
    return answer;
  };

  const unasked = statements.values();
  const askInTurn = async (): Promise<void> => {
    for (const statement of unasked) {
      if (statement.work.kind === 'job') answers.set(statement, await ask(statement.work.job));
      reportFinished();
    }
  };
  await Promise.all(Array.from({ length: Math.min(sharesCores ?? MOST_ASKED, statements.length) }, askInTurn));
  const sheet = sheetOf(analysis.exercises, claims, sourceProblems);
  problems.push(...missingClaims(sheet, messageStyle));
  return {
    problems: distinctProblems(problems),
    results,
    sheet: options.hideText ? withoutText(sheet, messageStyle) : sheet,
  };
}

/** The start of the text in a range. */
function sourceOf(lines: readonly string[], { start, end }: Range): string {
  let source = '';
  for (let line = start.line; line <= end.line && source.length < MOST_QUOTED; line++) {
    const part = lines[line].slice(
      line === start.line ? start.character : 0,
      line === end.line ? end.character : undefined,
    );
    source += (line === start.line ? '' : '\n') + part.slice(0, MOST_QUOTED);
  }
  return source;
}

/** The mark of its claims, unless another of its lines has an error or is undecided. */
export function markOfReport({ problems, results, sheet }: Report): Mark {
  const marks = results.flatMap(({ status, isUnanswered }): Mark[] =>
    status === 'value' ? [] : [isUnanswered && status === 'failed' ? 'unanswered' : status],
  );
  return worstMark([problems.some(isFault) ? 'error' : markOfFile(sheet), ...new Set(marks)]);
}

export function exitCodeOf(reports: readonly Report[]): number {
  const mark = worstMark(reports.map(markOfReport));
  if (mark === 'passed' || mark === 'empty') return EXIT_CODES.success;
  if (mark === 'failed' || mark === 'unanswered') return EXIT_CODES.failed;
  return mark === 'error' ? EXIT_CODES.error : EXIT_CODES.undecided;
}

function notRun(statement: Statement, style: Style): StatementReport {
  const { work, range, kind } = statement;
  if (isUnanswered(statement)) {
    const unanswered = say('sheet.mark.unanswered');
    return kind === 'assert'
      ? { range, status: 'failed', text: `${claimMark('failed', style)} ${unanswered}`, ms: 0, isUnanswered: true }
      : { range, status: 'undecided', text: unanswered, ms: 0, isUnanswered: true };
  }
  if (work.kind === 'blocked') return { range, status: 'error', text: say('hint.blockedBy', { name: work.by }), ms: 0 };
  const text = work.kind === 'broken' ? inStyle(describeSourceProblem(work.problem, style), style) : '';
  return { range, status: 'error', text, ms: 0, isAmongProblems: true };
}

function answered({ range }: Statement, answer: Answer, options: RunOptions): StatementReport {
  const status = statusOf(answer);
  return { range, status, text: textOf(answer, options), ms: answer.ms, isAmongProblems: status === 'error' };
}

function statusOf(answer: Answer): Status {
  if (answer.status !== 'done') return answer.status;
  if (answer.result.kind !== 'claim') return 'value';
  return answer.result.verdict === 'held' ? 'passed' : 'failed';
}

export function textOf(answer: Answer, { style, limits, format = 'text', hideAnswers }: RunOptions): string {
  const advice = answer.status === 'undecided' && adviceOn(answer.reason, limits);
  if (hideAnswers) return phrases([hiddenHintText(answer, style), advice], style);
  if (answer.status === 'error') return hintText(answer, { ...style, maxLength: MESSAGE_LENGTH });
  if (format !== 'text') return documentText(answer, format, style);
  if (answer.status === 'done' && answer.result.kind === 'explanation') return explanationText(answer.result, style);
  if (answer.status === 'done' && answer.result.kind === 'table') return tableText(answer.result, style);
  return phrases([hintText(answer, style), advice], style);
}

function adviceOn(reason: StopReason, limits: Limits): string | undefined {
  const wasHurried = reason.code === 'cancelled' || (reason.code === 'time' && reason.seconds < limits.seconds);
  if (wasHurried) return say('sheet.checkAlone');
  const more = moreGenerous(reason, limits);
  if (!more) return undefined;
  return say('hint.tryOption', {
    option: more.megabytes === limits.megabytes ? `--timeout ${more.seconds}` : `--memory ${more.megabytes}`,
  });
}
