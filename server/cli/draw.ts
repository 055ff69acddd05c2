import type { Analysis, Statement } from '../language/index.js';
import { answerProblems, distinctProblems, isFault, MESSAGE_LENGTH, sourceProblem } from '../marking/problems.js';
import type { Figure } from '../present/draw/shape.js';
import { svgText } from '../present/draw/svg.js';
import { problemLine } from './checked-file.js';
import type { CommandOptions } from './commands.js';
import { DrawQuestions, Unanswered } from './draw-questions.js';
import { drawView, Unfit, type View } from './draw-views.js';
import { EXIT_CODES } from './exit-codes.js';
import { analyseExpression } from './expression.js';
import { LANGUAGE, say } from './language.js';
import { textOf } from './report.js';

export interface DrawFlags {
  readonly view: View;
  readonly with?: string;
  readonly depth?: number;
  readonly theme: 'light' | 'dark';
}

const LABEL_LENGTH = 200;

export async function draw(expression: string, flags: DrawFlags, options: CommandOptions): Promise<number> {
  const fail = (message: string): number => {
    options.printError(say('hint.withDetail', { subject: say('command.severity.error'), detail: message }));
    return EXIT_CODES.error;
  };
  const analysis = analyseSubject(expression, flags.with, options);
  if (!analysis) return EXIT_CODES.error;
  const style = { ...LANGUAGE, ascii: options.ascii, maxLength: LABEL_LENGTH };
  const messageStyle = { ...style, maxLength: MESSAGE_LENGTH };
  const problems = analysis.problems.map((problem) => sourceProblem(problem, messageStyle));
  for (const problem of problems) options.printError(problemLine('expression', problem));
  if (problems.some(isFault)) return EXIT_CODES.error;
  const statement = subjectOf(analysis);
  if (statement?.work.kind === 'blocked') return fail(say('hint.blockedBy', { name: statement.work.by }));
  if (statement?.work.kind !== 'job' || statement.work.job.question.kind !== 'show')
    return fail(say('command.nothingToShow'));

  const questions = new DrawQuestions(statement.work.job, statement.work.job.question, { ...options, style });
  let figure: Figure | undefined;
  try {
    figure = await drawView(flags.view, { questions, style, hints: analysis.pictureHints(), depth: flags.depth });
  } catch (thrown) {
    if (thrown instanceof Unfit) return fail(thrown.message);
    if (!(thrown instanceof Unanswered)) throw thrown;
  }

  const { troubles } = questions;
  const found = distinctProblems(troubles.flatMap((answer) => answerProblems(statement, answer, messageStyle)));
  for (const problem of found) options.printError(problemLine('expression', problem));
  if (found.some(isFault)) return EXIT_CODES.error;
  const undecided = troubles.find(({ status }) => status === 'undecided');
  if (undecided) options.printError(textOf(undecided, { ...options, style }));
  const svg = figure && svgText(figure, { theme: flags.theme, title: expression.slice(0, LABEL_LENGTH) });
  if (svg) options.print(svg.trimEnd());
  return undecided ? EXIT_CODES.undecided : EXIT_CODES.success;
}

function subjectOf({ statements }: Analysis): Statement | undefined {
  return statements.findLast(({ kind }) => kind === 'expression' || kind === 'let');
}

/** The name of a graph stands for a token on its first vertex. */
function analyseSubject(
  expression: string,
  withPath: string | undefined,
  options: CommandOptions,
): Analysis | undefined {
  const analysis = analyseExpression(expression, withPath, options.printError);
  const work = analysis && subjectOf(analysis)?.work;
  const question = work?.kind === 'job' ? work.job.question : undefined;
  if (question?.kind !== 'show' || question.expression.type.kind !== 'Graph') return analysis;
  const name = expression
    .trim()
    .split(/[\s;]+/)
    .at(-1);
  const token = analyseExpression(`${expression}\n${name}(vertices(${name})[0])`, withPath, options.printError);
  return token?.problems.length === analysis?.problems.length ? token : analysis;
}
