import type { Command } from 'vscode-languageserver';
import { words } from '../present/words.js';
import { GIVE_MORE_COMMAND } from '../protocol/lsp-messages.js';
import type { Context } from './context.js';
import { type Evaluation, higherLimits } from './session.js';

export function registerGiveMore({ connection, sessions }: Context): void {
  connection.onExecuteCommand(({ command, arguments: [uri, hash] = [] }) => {
    if (command === GIVE_MORE_COMMAND && typeof uri === 'string') sessions.get(uri)?.giveMore(String(hash));
    return null;
  });
}

/** The offer of more time or memory to an undecided statement, and the setting that would give it to all. */
export function giveMoreOffer(uri: string, evaluation: Evaluation): { command: Command; setting: string } | undefined {
  const more = higherLimits(evaluation);
  if (!more) return undefined;
  const isTime = more.megabytes === evaluation.limits.megabytes;
  const title = isTime ? words.giveTime(more.seconds) : words.giveMemory(more.megabytes);
  return {
    command: { title, command: GIVE_MORE_COMMAND, arguments: [uri, evaluation.job.hash] },
    setting: isTime ? 'nimber.timeoutSeconds' : 'nimber.memoryMegabytes',
  };
}
