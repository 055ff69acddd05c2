import type { Reply } from './explorer-messages.js';
import type { Answer, Progress, Result, StopReason } from './results.js';

/** The result of an answer, if it has one of this kind. */
export function resultOf<Kind extends Result['kind']>(
  answer: Reply | undefined,
  kind: Kind,
): Extract<Result, { kind: Kind }> | undefined {
  return answer?.status === 'done' && answer.result.kind === kind
    ? (answer.result as Extract<Result, { kind: Kind }>)
    : undefined;
}

export function hasHeld(answer: Answer | undefined): boolean {
  return resultOf(answer, 'claim')?.verdict === 'held';
}

export function stoppedBy(answer: Answer | undefined, code: StopReason['code']): boolean {
  return answer?.status === 'undecided' && answer.reason.code === code;
}

export function undecidedFor(reason: StopReason, progress: Progress = {}, ms: number = 0): Answer {
  return { status: 'undecided', reason, progress, ms, warnings: [] };
}
