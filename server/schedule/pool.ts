import type { WorkerHost } from './host.js';
import type { Part } from './part.js';
import { Runner } from './runner.js';

/** Long enough for a large table to grow, or for a full garbage collection. */
const GRACE_MS = 1500;

/** The runners that give parts their whole time limit. There are only as many as have been needed at once. */
export class Pool {
  /** In the order in which they were made, each with the last part that it was given. */
  private readonly runners = new Map<Runner, Part | undefined>();

  constructor(private readonly host: WorkerHost) {}

  get busyCount(): number {
    return [...this.runners.keys()].filter((runner) => runner.busy).length;
  }

  get stoppingCount(): number {
    return [...this.runners.keys()].filter((runner) => runner.stopping).length;
  }

  running(): Part[] {
    return [...this.runners].flatMap(([runner, part]) => (part?.runner === runner && !runner.stopping ? [part] : []));
  }

  /** Runs a part at its home if that is free, else on the oldest free runner, whose tables are likely the fullest. */
  run(part: Part): void {
    const runner = part.home && !part.home.busy ? part.home : this.freeRunner();
    this.runners.set(runner, part);
    part.runOn(runner);
  }

  warmUp(megabytes: number): void {
    this.freeRunner().warmUp(megabytes);
  }

  endWorkers(): void {
    for (const runner of this.runners.keys()) runner.end();
    this.runners.clear();
  }

  private freeRunner(): Runner {
    for (const runner of this.runners.keys()) if (!runner.busy) return runner;
    const runner = new Runner(this.host, GRACE_MS);
    this.runners.set(runner, undefined);
    return runner;
  }
}
