import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { words } from '../present/words.js';
import { batchScheduler, DEFAULT_LIMITS, editorScheduler, LEAST_MEGABYTES, MOST_MEGABYTES } from '../schedule/index.js';
import { nodeWorkerHost } from '../schedule/node-host.js';
import type { CommandOptions } from './commands.js';

const ERROR_EXIT_CODE = 2;

interface RunFlags {
  readonly timeout: number;
  readonly memory: number;
  readonly ascii?: boolean;
}

const workers = nodeWorkerHost(join(__dirname, 'worker.cjs'));

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0 && Number.isFinite(seconds))) throw new InvalidArgumentError('Give a number of seconds above 0.');
  return seconds;
}

function parseMegabytes(text: string): number {
  const megabytes = Number(text);
  if (Number.isInteger(megabytes) && megabytes >= LEAST_MEGABYTES && megabytes <= MOST_MEGABYTES) return megabytes;
  throw new InvalidArgumentError(`Give a whole number of megabytes, at least ${LEAST_MEGABYTES}.`);
}

function withRunFlags(command: Command): Command {
  return command
    .option('--timeout <seconds>', 'the time allowed for each statement', parseSeconds, DEFAULT_LIMITS.seconds)
    .option('--memory <megabytes>', 'the memory allowed for each statement', parseMegabytes, DEFAULT_LIMITS.megabytes)
    .option('--ascii', 'write ^ and +- rather than arrows and other symbols');
}

async function run(
  flags: RunFlags,
  command: (commands: typeof import('./commands.js'), options: CommandOptions) => Promise<number>,
): Promise<void> {
  const scheduler = batchScheduler(workers);
  // The worker starts on its own thread while this one loads the language.
  scheduler.warmUp(flags.memory);
  process.exitCode = await command(await import('./commands.js'), {
    scheduler,
    limits: { seconds: flags.timeout, megabytes: flags.memory },
    ascii: flags.ascii ?? false,
    print: (line) => process.stdout.write(`${line}\n`),
    printError: (line) => process.stderr.write(`${line}\n`),
  });
  scheduler.close();
}

async function serve(): Promise<void> {
  const scheduler = editorScheduler(workers);
  scheduler.warmUp(DEFAULT_LIMITS.megabytes);
  const [{ createConnection }, { startServer }, { nodeFileHost }] = await Promise.all([
    import('vscode-languageserver/node.js'),
    import('../lsp/server.js'),
    import('./node-host.js'),
  ]);
  const connection = createConnection(process.stdin, process.stdout);
  // A fault in one feature must not cost the editor its server.
  process.off('uncaughtException', fail);
  process.on('uncaughtException', (error) => connection.console.error(words.internalError(error.message)));
  startServer(connection, scheduler, nodeFileHost, version);
}

function commandLine(): Command {
  const program = new Command('nimber')
    .description('A small language for combinatorial games.')
    .version(version, '--version')
    .enablePositionalOptions()
    .showHelpAfterError('Run nimber --help to see how it is used.')
    .exitOverride();
  const check = program
    .command('check')
    .description('show the result of every statement, and check every claim')
    .argument('<files...>', '.game files')
    .addOption(new Option('--format <format>', 'the form of the output').choices(['text', 'json']).default('text'));
  withRunFlags(check).action((paths: string[], flags: RunFlags & { format: 'text' | 'json' }) =>
    run(flags, (commands, options) => commands.check(paths, flags.format, options)),
  );
  const evaluate = program
    .command('eval')
    .description('show the result of one expression')
    .argument('<expression>', "in quotes, as in 'Nim(3, 4, 5)'")
    .option('--with <file>', 'a .game file whose names the expression may use')
    .addOption(
      new Option('--format <format>', 'the form of the output').choices(['text', 'markdown', 'latex']).default('text'),
    )
    // An expression may start with a minus sign.
    .allowUnknownOption();
  withRunFlags(evaluate).action(
    (expression: string, flags: RunFlags & Pick<CommandOptions, 'format'> & { with?: string }) =>
      run(flags, (commands, options) =>
        commands.evaluate(expression, flags.with, { ...options, format: flags.format }),
      ),
  );
  program
    .command('lsp')
    .description('run the language server, for any editor')
    .option('--stdio', 'talk over standard input and output (the default)')
    // vscode-languageserver reads this from the arguments itself.
    .option('--clientProcessId <id>', 'end when this process ends')
    .action(serve);
  return program;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : ERROR_EXIT_CODE;
    return;
  }
  process.stderr.write(`${words.internalError(error instanceof Error ? error.message : String(error))}\n`);
  process.exit(ERROR_EXIT_CODE);
}

process.on('uncaughtException', fail);
// A reader such as `head` may leave early. The run goes on, so that its exit code is still true.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'ERR_STREAM_DESTROYED') fail(error);
});
commandLine().parseAsync().catch(fail);
