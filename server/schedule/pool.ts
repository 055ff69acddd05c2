import type { Job } from '../program/job.js';
import type { WorkerHost } from './host.js';
import type { Part } from './part.js';
import { Runner } from './runner.js';

/** Long enough for a large table to grow, or for a full garbage collection. */
const GRACE_MS = 1500;
/** Work that took less than this is as good as free to do again elsewhere. */
const WORTH_REMEMBERING_MS = 50;
const MOST_REMEMBERED = 16;
/** All of the shared memory, with room for rounding. */
const FULL = 1 + 1e-9;

/** The runners that give parts their whole time limit. There are only as many as have been needed at once. */
export class Pool {
  /** Oldest first, each with the last part that it was given, and before that the latest costly ones. */
  private readonly runners = new Map<Runner, readonly Part[]>();

  /** The latest parts to have begun, oldest first. */
  private begun: Part[] = [];

  constructor(private readonly host: WorkerHost) {}

  get busy(): Runner[] {
    return [...this.runners.keys()].filter((runner) => runner.busy);
  }

  running(): Part[] {
    return [...this.runners].flatMap(([runner, parts]) =>
      parts.slice(-1).filter((part) => part.runner === runner && !runner.stopping),
    );
  }

  /** Whether the memory that the workers share has room for this part, beside those that are running. */
  hasRoomFor(part: Part): boolean {
    return totalShare(this.busy) + this.shareOf(part) <= FULL;
  }

  /** Runs a part at its home if that is free, else on the free runner whose tables are likely to help it most. */
  run(part: Part): void {
    const runner = part.home && !part.home.busy ? part.home : this.bestFreeRunner(part.job);
    const costly = (this.runners.get(runner) ?? []).filter((past) => past.ms >= WORTH_REMEMBERING_MS && past !== part);
    this.runners.set(runner, [...costly.slice(-MOST_REMEMBERED), part]);
    if (!part.earlier) {
      const sound = this.begun.filter(({ answer, dropped }) => (answer ? answer.status === 'done' : !dropped));
      part.earlier = sound.map(({ job }) => job);
      this.begun = [...sound.slice(-MOST_REMEMBERED), part];
    }
    this.endIdleWorkersFor(part, runner);
    part.runOn(runner);
  }

  warmUp(megabytes: number): void {
    if (this.runners.size === 0) this.newRunner().warmUp(megabytes);
  }

  endWorkers(): void {
    for (const runner of this.runners.keys()) runner.end();
    this.runners.clear();
    this.begun = [];
  }

  private shareOf({ owner, isDeep }: Part): number {
    return this.host.shareOf?.(owner.limits.megabytes, isDeep) ?? 0;
  }

  /** An idle worker keeps its tables, and so its share. The chosen runner's is the last to go. */
  private endIdleWorkersFor(part: Part, chosen: Runner): void {
    const others = [...this.runners.keys()].filter((runner) => runner !== chosen);
    for (const runner of [...others, chosen]) {
      if (totalShare(others) + Math.max(chosen.share, this.shareOf(part)) <= FULL) return;
      if (!runner.busy && runner.share > 0) runner.end();
    }
  }

  private bestFreeRunner(job: Job): Runner {
    const free = [...this.runners].filter(([runner]) => !runner.busy);
    const [best] = free.sort(([, one], [, other]) => usefulMs(other, job) - usefulMs(one, job));
    return best?.[0] ?? this.newRunner();
  }

  private newRunner(): Runner {
    const runner = new Runner(this.host, GRACE_MS);
    this.runners.set(runner, []);
    return runner;
  }
}

function totalShare(runners: readonly Runner[]): number {
  return runners.reduce((sum, { share }) => sum + share, 0);
}

/** The time that went into this very job, and a tenth of that which went into others with a declaration in common. */
function usefulMs(parts: readonly Part[], job: Job): number {
  const isRelated = (other: Job): boolean =>
    [...other.uses].some(([key, { hash }]) => job.uses.get(key)?.hash === hash);
  const weightOf = (other: Job): number => (other.hash === job.hash ? 1 : isRelated(other) ? 0.1 : 0);
  return parts.reduce((sum, part) => (part.ms < WORTH_REMEMBERING_MS ? sum : sum + part.ms * weightOf(part.job)), 0);
}
