import { isFault } from '../marking/problems.js';
import { problemLine } from './checked-file.js';
import { EXIT_CODES } from './exit-codes.js';
import { analyseExpression } from './expression.js';
import { LANGUAGE, say } from './language.js';
import type { Printers } from './output.js';
import { exitCodeOf, type RunOptions, runStatements } from './report.js';

export interface CommandOptions extends Omit<RunOptions, 'style'>, Printers {
  readonly ascii: boolean;
}

/** `eval` writes values in full, but a form with shared followers can be longer than any disk. */
const EVAL_LENGTH = 10_000_000;

export async function evaluate(
  expression: string,
  withPath: string | undefined,
  options: CommandOptions,
): Promise<number> {
  const { print, printError } = options;
  const analysis = analyseExpression(expression, withPath, printError);
  if (!analysis) return EXIT_CODES.error;
  const style = { ...LANGUAGE, ascii: options.ascii, maxLength: EVAL_LENGTH };
  const report = await runStatements(analysis, expression, { ...options, style }, (result) => {
    if (result.status !== 'error' && !result.isUnanswered) print(result.text);
    else if (!result.isAmongProblems && !result.isUnanswered) printError(result.text);
  });
  for (const problem of report.problems) {
    if (isFault(problem) || problem.severity === 'warning') printError(problemLine('expression', problem));
  }
  if (report.results.some(({ isUnanswered }) => isUnanswered)) return EXIT_CODES.error;
  if (report.results.length > 0 || report.problems.some(isFault)) return exitCodeOf([report]);
  printError(say('hint.withDetail', { subject: say('command.severity.error'), detail: say('command.nothingToShow') }));
  return EXIT_CODES.error;
}
