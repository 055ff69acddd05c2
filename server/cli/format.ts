import { formatEdits } from '../language/editing/formatter.js';
import { Analyser } from '../language/index.js';
import { edited } from '../language/source-error.js';
import { MESSAGE_LENGTH, sourceProblem } from '../lsp/problems.js';
import { formatWords } from '../present/editing-words.js';
import { fileProblem, problemLine } from './checked-file.js';
import { EXIT_CODES } from './exit-codes.js';
import { type NamedFile, nodeFileHost, rewritePath, uriOfPath } from './node-host.js';

/** Formats files in place, or with `onlyCheck` lists those that it would change. Gives the exit code. */
export function format(named: readonly NamedFile[], onlyCheck: boolean, print: (line: string) => void): number {
  const analyser = new Analyser();
  const style = { ascii: false, maxLength: MESSAGE_LENGTH };
  let [hasErrors, differs] = [false, false];
  for (const { path, read: readFile } of named) {
    const read = readFile();
    const file = 'text' in read ? analyser.analyse(uriOfPath(path), read.text, nodeFileHost.read).file : undefined;
    const found =
      file?.problems.filter(({ severity, problem }) => severity === 'error' && problem.code !== 'blank') ?? [];
    const errors = 'missing' in read ? [fileProblem(read.missing)] : found.map((one) => sourceProblem(one, style));
    const edits = file ? formatEdits(file) : [];
    if (file && edits.length > 0) {
      differs = true;
      if (onlyCheck) print(`${path}: ${formatWords.notFormatted}`);
      else if (rewritePath(path, edited(file.text, edits))) print(`${path}: ${formatWords.formatted}`);
      else errors.push({ ...fileProblem('unreadable'), message: formatWords.unwritable });
    }
    for (const error of errors) print(problemLine(path, error));
    hasErrors ||= errors.length > 0;
  }
  if (hasErrors) return EXIT_CODES.error;
  return onlyCheck && differs ? EXIT_CODES.failed : EXIT_CODES.success;
}
