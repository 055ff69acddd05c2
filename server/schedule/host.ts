import type { Job } from '../program/job.js';
import type { WorkerMessage, WorkerRequest } from '../protocol/worker-messages.js';

/** What the scheduler needs from the platform. */
export interface WorkerHost {
  /** How many workers with this memory limit the machine can keep busy at once. */
  parallelism(megabytes: number): number;
  /** Starts a worker that can hold at least this much. */
  start(megabytes: number, listener: WorkerListener): WorkerHandle;
}

export interface WorkerListener {
  onMessage(message: WorkerMessage): void;
  /** The worker ended of itself. */
  onDeath(cause: { readonly outOfMemory: boolean; readonly detail: string }): void;
}

export interface WorkerHandle {
  /** May be called before the worker is ready. */
  send(request: WorkerRequest<Job>): void;
  cancel(id: number): void;
  end(): void;
}
