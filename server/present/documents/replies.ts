// Reading a reply to the explorer, which may be final or still on its way.

import type { Reply } from '../../protocol/explorer-messages.js';
import type { GameReport, Result } from '../../protocol/results.js';
import type { Style } from '../notation/style.js';
import { hintText, progressText } from './hint.js';

export type ResultOf<Kind> = Extract<Result, { kind: Kind }>;

export function isAwaited(reply: Reply | undefined): boolean {
  return reply === undefined || reply.status === 'running';
}

export function resultOf<Kind extends Result['kind']>(
  reply: Reply | undefined,
  kind: Kind,
): ResultOf<Kind> | undefined {
  return reply?.status === 'done' && reply.result.kind === kind ? (reply.result as ResultOf<Kind>) : undefined;
}

/** All that is known of a position so far. */
export function reportOf(reply: Reply | undefined): GameReport | undefined {
  return reply?.status === 'running' || reply?.status === 'undecided'
    ? reply.progress.partial
    : resultOf(reply, 'game');
}

export function replyText(reply: Reply | undefined, style: Style): string {
  return !reply || reply.status === 'running' ? progressText(reply?.progress ?? {}, style) : hintText(reply, style);
}
