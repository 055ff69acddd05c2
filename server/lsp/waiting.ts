import type { CancellationToken } from 'vscode-languageserver';
import type { Answer } from '../protocol/results.js';
import type { Ticket } from '../schedule/index.js';

/** What the promise gives, or undefined if the time runs out or the request is cancelled first. */
export function waitFor<Value>(
  promise: Promise<Value>,
  ms: number,
  token: CancellationToken,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, ms);
    token.onCancellationRequested(() => resolve(undefined));
    promise.then(resolve);
  });
}

/** Cancelling the request cancels the job. */
export function answerTo(ticket: Ticket, token: CancellationToken): Promise<Answer> {
  token.onCancellationRequested(() => ticket.cancel());
  return ticket.answer;
}

/** Runs an action once for any number of calls, and never for more than a small part of the time. */
export class Throttle {
  private timer?: ReturnType<typeof setTimeout>;
  private dueAt = Number.POSITIVE_INFINITY;
  private restsUntil = 0;

  constructor(
    private readonly action: () => void,
    public restMs: number,
  ) {}

  runWithin(ms: number): void {
    const dueAt = Math.max(performance.now() + ms, this.restsUntil);
    if (dueAt >= this.dueAt) return;
    this.dueAt = dueAt;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run(), dueAt - performance.now());
  }

  private run(): void {
    const startedAt = performance.now();
    this.dueAt = Number.POSITIVE_INFINITY;
    this.action();
    const endedAt = performance.now();
    this.restsUntil = endedAt + Math.max(this.restMs, 4 * (endedAt - startedAt));
  }
}
