import type { Answer, Progress } from './results.js';

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Given to a worker when it starts. */
export interface WorkerSetup {
  /** One 32-bit word. The scheduler cancels a request by storing its id there. */
  readonly cancelledId: SharedArrayBuffer;
  /** Someone is typing, so a worker that is given long jobs should give way to the other threads. */
  readonly givesWay: boolean;
}

/** From the scheduler to an idle worker. Ids start from 1. */
export interface WorkerRequest<Job> {
  readonly id: number;
  readonly job: Job;
  readonly limits: Limits;
}

/** From a worker to the scheduler. */
export type WorkerMessage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'progress'; readonly id: number; readonly progress: Progress }
  /** With `retire`, the worker holds too much memory or can no longer trust its tables, and must be replaced. */
  | { readonly kind: 'answer'; readonly id: number; readonly answer: Answer; readonly retire: boolean };
