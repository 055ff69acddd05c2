import { nodeFileHost, uriOfPath } from '../hosts/node/files.js';
import type { NamedFile } from '../hosts/node/named-files.js';
import { Analyser } from '../language/index.js';
import { sheetOf } from '../marking/marks.js';
import type { Problem } from '../marking/problems.js';
import { type CheckedFile, fileProblem, problemLine } from './checked-file.js';
import type { CommandOptions } from './commands.js';
import { csvText } from './csv-report.js';
import { jsonText } from './json-report.js';
import { junitText } from './junit-report.js';
import { LANGUAGE, say } from './language.js';
import { exitCodeOf, type RunOptions, runStatements, type StatementReport } from './report.js';
import { resultLines, summaryLines, tallyLine } from './text-report.js';

export interface CheckOptions extends Omit<CommandOptions, 'format'> {
  readonly format: 'text' | 'json' | 'junit' | 'csv';
  readonly hideAnswers: boolean;
  readonly csvSeparator: string;
  /** How many statements can run at once. */
  readonly cores: number;
  showProgress(text: string): void;
}

/** How long a value may be in the output of `check`. */
const CHECK_LENGTH = 1000;

export async function check(named: readonly NamedFile[], options: CheckOptions): Promise<number> {
  const { format, print, cores } = options;
  const style = { ...LANGUAGE, ascii: options.ascii, maxLength: CHECK_LENGTH };
  const isMany = named.length > 1;
  const hideText = isMany && options.hideAnswers;
  const run: RunOptions = { ...options, format: 'text', style, hideText, sharesCores: isMany ? cores : undefined };
  const analyser = new Analyser();
  const output = new OutputInOrder(print);
  const files: CheckedFile[] = [];
  const done = { files: 0, statements: 0 };
  const showProgress = (): void =>
    options.showProgress(say('sheet.progress', { done: done.files, all: named.length, statements: done.statements }));

  const unchecked = named.entries();
  const checkInTurn = async (): Promise<void> => {
    for (const [index, file] of unchecked) {
      files[index] = await checkFile(file, analyser, run, (result, source) => {
        const text = format === 'text' ? resultLines(file.path, source, result, run) : undefined;
        if (text !== undefined) output.print(index, text);
        done.statements++;
        showProgress();
      });
      // A blank has had its line, as a result.
      const problems = format === 'text' ? files[index].problems.filter(({ code }) => code !== 'blank') : [];
      for (const problem of problems) output.print(index, problemLine(file.path, problem));
      output.finish(index);
      done.files++;
      showProgress();
    }
  };
  showProgress();
  // With a file more than there are cores, none of them waits while the next file is being read.
  await Promise.all(Array.from({ length: cores + 1 }, checkInTurn));

  options.showProgress('');
  if (format === 'json') print(jsonText(files, style));
  else if (format === 'junit') print(junitText(files));
  else if (format === 'csv') print(csvText(files, options.csvSeparator));
  else print([...summaryLines(files, style), tallyLine(files)].join('\n'));
  return exitCodeOf(files);
}

async function checkFile(
  { path, read }: NamedFile,
  analyser: Analyser,
  options: RunOptions,
  onResult: (result: StatementReport, source: string) => void,
): Promise<CheckedFile> {
  const unchecked = (problem: Problem): CheckedFile => ({
    path,
    problems: [problem],
    results: [],
    sheet: sheetOf([], [], [problem]),
  });
  const file = read();
  if ('missing' in file) return unchecked(fileProblem(file.missing));
  try {
    const analysis = analyser.analyse(uriOfPath(path), file.text, nodeFileHost.read);
    return { path, ...(await runStatements(analysis, file.text, options, onResult)) };
  } catch (error) {
    const message = say('command.internalError', {
      detail: error instanceof Error ? error.message : String(error),
    });
    return unchecked({ ...fileProblem('unreadable'), code: 'internal-error', message });
  }
}

/** Files are checked side by side, and printed one after another. */
class OutputInOrder {
  private readonly held = new Map<number, string[]>();
  private readonly finished = new Set<number>();
  private current = 0;

  constructor(private readonly write: (line: string) => void) {}

  print(index: number, line: string): void {
    if (index === this.current) this.write(line);
    else if (!this.held.get(index)?.push(line)) this.held.set(index, [line]);
  }

  finish(index: number): void {
    this.finished.add(index);
    while (this.finished.delete(this.current)) {
      for (const line of this.held.get(++this.current) ?? []) this.write(line);
      this.held.delete(this.current);
    }
  }
}
