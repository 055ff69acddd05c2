import { ACTIVITY, type Activity } from '../protocol/sheet-messages.js';
import { type Context, ignoreFailure } from './context.js';
import { Throttle } from './waiting.js';

/** Work that is over by then is never reported, so the status bar does not blink at each keystroke. */
const SHOWN_AFTER_MS = 400;
const REST_MS = 100;

export function registerActivity({ connection, sessions, scheduler, options }: Context): void {
  if (!options.sheets) return;
  let sent: Activity = { running: 0, stopped: 0 };
  let busySince: number | undefined;

  const report = new Throttle(() => {
    const waitMs = busySince === undefined || sent.running > 0 ? 0 : busySince + SHOWN_AFTER_MS - performance.now();
    if (waitMs > 0) setTimeout(() => report.runWithin(0), waitMs);
    const running = waitMs > 0 ? 0 : scheduler.pendingCount;
    const stopped = sessions.all().reduce((sum, session) => sum + session.stoppedCount, 0);
    if (running === sent.running && stopped === sent.stopped) return;
    sent = { running, stopped };
    ignoreFailure(connection.sendNotification(ACTIVITY, sent));
  }, REST_MS);

  scheduler.onActivity = () => {
    busySince = scheduler.pendingCount > 0 ? (busySince ?? performance.now()) : undefined;
    report.runWithin(REST_MS);
  };
  sessions.onChange(({ change }) => change !== 'progress' && report.runWithin(REST_MS));
}
