// The expression of `eval` and `draw`, read with the names of the file that `--with` gives.

import { nodeFileHost, readPath, uriOfPath } from '../hosts/node/files.js';
import { Analyser, type Analysis, type PlacedProblem } from '../language/index.js';
import type { SourceFile } from '../language/state/source-file.js';
import { declarationsUsedBy } from '../program/job.js';
import { fileProblem, problemLine } from './checked-file.js';

/** Undefined, after saying why, if the file cannot be read. */
export function analyseExpression(
  expression: string,
  withPath: string | undefined,
  printError: (line: string) => void,
): Analysis | undefined {
  const analyser = new Analyser();
  if (withPath === undefined) return analyser.analyse(uriOfPath('expression'), expression, nodeFileHost.read);
  const read = readPath(withPath);
  if ('missing' in read) {
    printError(problemLine(withPath, fileProblem(read.missing)));
    return undefined;
  }
  const uri = uriOfPath(withPath);
  const analysis = analyser.analyse(uriOfPath('expression'), expression, nodeFileHost.read, { with: uri });
  const problems = analysis.problems.flatMap((placed): PlacedProblem[] => {
    const { problem, range } = placed;
    if (problem.code !== 'import-has-error' || range.end.line > 0 || range.end.character > 0) return [placed];
    const { file } = analyser.analyse(uri, read.text, nodeFileHost.read);
    const needed = errorNeededBy(analysis, file);
    // One that it does not need may still be news to the user. A blank is not.
    const cause = needed ?? errorsOf(file).find((error) => error.problem.code !== 'blank');
    if (!cause) return [];
    const named = { ...problem, line: cause.range.start.line + 1, cause: cause.problem };
    return [{ ...placed, problem: named, severity: needed ? 'error' : 'warning' }];
  });
  return Object.assign(analysis, { problems });
}

function errorsOf(file: SourceFile): PlacedProblem[] {
  return file.problems.filter(({ severity }) => severity === 'error');
}

/** The error in `file` that keeps the expression from running, or that may have changed what one of its names means. */
function errorNeededBy(analysis: Analysis, file: SourceFile): PlacedProblem | undefined {
  const blockers = analysis.statements.flatMap(({ work }) => (work.kind === 'blocked' ? work.by : []));
  // A broken line that seems to declare `Nim` leaves that name to the library's game.
  const meant = namesUsedBy(analysis).filter((name) => file.scope.excuseFor(name) === name);
  const [name] = [...blockers, ...meant];
  if (name === undefined) return undefined;
  const errors = errorsOf(file);
  const block =
    file.scope.own.get(name)?.block ??
    file.blocks.find(({ head }) => head.tokens.slice(0, 2).some(({ value }) => value === name));
  return errors.find(({ range }) => block && file.lines.offset(range.start) >= block.start) ?? errors[0];
}

function namesUsedBy({ file, statements }: Analysis): string[] {
  const used = statements.flatMap(({ work }) => (work.kind === 'job' ? declarationsUsedBy(work.job) : []));
  const written = file.blocks.flatMap(({ head }) => head.tokens.filter(({ type }) => type === 'NAME'));
  return [...written.map(({ value }) => value), ...used.map(({ declaration }) => declaration.name)];
}
