import type { WorkerHost } from './host.js';
import type { Part } from './part.js';
import { firstOf, NEVER, type Policy } from './policy.js';
import { Pool } from './pool.js';
import { Runner } from './runner.js';

const FIRST_SLICE_MS = 10;
const SECOND_SLICE_MS = 40;
/** Enough for what a slice can do. It leaves the pool nearly all of a heap that the workers share. */
const SLICE_MEGABYTES = 128;
const QUICK_GRACE_MS = 400;
/** A worker never frees what it has compiled or worked out, so over many edits the quick one is replaced this often. */
const QUICK_WEAR_MS = 3000;
/** A part that has never run for one of these times may take the place of one that has. */
const TURNS_MS = [500, 2000];
/** After this long with nothing to do, the workers for slow parts give their memory back. */
const IDLE_MS = 5 * 60_000;

/**
 * For the editor: every job first gets short slices on a worker kept for them, so cheap lines never wait for slow ones.
 * What is left runs in the pool, and is paused only when a part that may be cheaper has nowhere to run.
 */
export class EditorPolicy implements Policy {
  private readonly quick: Runner;
  readonly pool: Pool;
  private readonly urgent = new Set<Part>();
  private readonly untried = new Set<Part>();
  private readonly triedOnce = new Set<Part>();
  private readonly slow = new Set<Part>();
  private poolIdleSince?: number;
  private warmMegabytes?: number;

  constructor(private readonly host: WorkerHost) {
    this.quick = new Runner(host, QUICK_GRACE_MS);
    this.pool = new Pool(host);
  }

  enqueue(part: Part): void {
    this.withdraw(part);
    if (part.longestRunMs >= SECOND_SLICE_MS || part.isLarge) this.slow.add(part);
    else if (part.owner.urgent) this.urgent.add(part);
    else (part.longestRunMs < FIRST_SLICE_MS ? this.untried : this.triedOnce).add(part);
  }

  withdraw(part: Part): void {
    for (const queue of [this.urgent, this.untried, this.triedOnce, this.slow]) queue.delete(part);
  }

  dispatch(): number {
    this.dispatchQuick();
    return Math.min(this.dispatchSlow(), this.endIdlePool());
  }

  idleCores(megabytes: number): number {
    return this.slow.size > 0 ? 0 : this.host.parallelism(megabytes) - this.pool.busy.length;
  }

  warmUp(megabytes: number): void {
    this.warmMegabytes = Math.min(megabytes, SLICE_MEGABYTES);
    this.quick.warmUp(this.warmMegabytes);
  }

  endWorkers(): void {
    this.quick.end();
    this.pool.endWorkers();
  }

  private dispatchQuick(): void {
    const part = firstOf(this.urgent) ?? firstOf(this.untried) ?? firstOf(this.triedOnce);
    // A worker that was ended is replaced before the next keystroke needs it.
    if (!part && this.warmMegabytes) this.quick.warmUp(this.warmMegabytes);
    if (!part) this.quick.renewAfter(QUICK_WEAR_MS);
    if (!part || this.quick.busy) return;
    const sliceMs = this.untried.has(part) ? FIRST_SLICE_MS : SECOND_SLICE_MS;
    this.withdraw(part);
    part.runOn(this.quick, { seconds: sliceMs / 1000, megabytes: SLICE_MEGABYTES });
  }

  private dispatchSlow(): number {
    const rank = (part: Part): number => 2 * turnOf(part) + (part.owner.urgent ? 0 : 1);
    let freedSoon = this.pool.busy.filter((runner) => runner.stopping).length;
    // Once a part lacks memory, those behind it must not take what is being freed for it.
    let hasRoom = true;
    for (const part of [...this.slow].sort((one, other) => rank(one) - rank(other))) {
      // Even on one core there are two places, so that a new line seldom costs a slow one its work.
      const places = Math.max(2, this.host.parallelism(part.owner.limits.megabytes));
      hasRoom &&= this.pool.hasRoomFor(part);
      if (hasRoom && this.pool.busy.length < places && !part.home?.stopping) {
        this.slow.delete(part);
        this.pool.run(part);
      } else if (freedSoon-- <= 0) {
        const delay = this.makeRoomFor(part);
        if (delay > 0) return delay;
      }
    }
    return NEVER;
  }

  /** Pauses the part that loses least by it, among those that have had a longer turn. Else says when there will be one. */
  private makeRoomFor(part: Part): number {
    const turnMs = TURNS_MS[turnOf(part)] ?? NEVER;
    const elapsed = (other: Part): number => other.runner?.elapsedMs ?? 0;
    const delay = (other: Part): number => (other.longestRunMs >= turnMs ? 0 : Math.max(0, turnMs - elapsed(other)));
    const running = this.pool.running().sort((one, other) => elapsed(one) - elapsed(other));
    running.find((other) => delay(other) === 0)?.pause();
    return this.pool.running().length < running.length ? 0 : Math.min(NEVER, ...running.map(delay));
  }

  private endIdlePool(): number {
    if (this.pool.busy.length > 0) {
      this.poolIdleSince = undefined;
      return NEVER;
    }
    this.poolIdleSince ??= performance.now();
    const delay = this.poolIdleSince + IDLE_MS - performance.now();
    if (delay > 0) return delay;
    this.pool.endWorkers();
    return NEVER;
  }
}

function turnOf(part: Part): number {
  return TURNS_MS.filter((turnMs) => turnMs <= part.longestRunMs).length;
}
