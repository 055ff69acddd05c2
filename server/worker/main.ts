// The entry of a worker thread: answers one request at a time.

import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import { JobReceiver, type Parcel } from '../program/parcel.js';
import type { WorkerMessage, WorkerRequest, WorkerSetup } from '../protocol/worker-messages.js';
import { answerJob } from './answer.js';

const cancelledId = new Int32Array((workerData as WorkerSetup).cancelledId);
const receiver = new JobReceiver();
let collect: (() => void) | undefined;

function post(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

function bytesInUse(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

function collectGarbage(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  // The arrays that one collection finds dead are only counted as freed by the next.
  collect();
  collect();
}

parentPort?.on('message', ({ id, job, limits }: WorkerRequest<Parcel>) => {
  const reply = answerJob(receiver.unpack(job), limits, {
    isCancelled: () => Atomics.load(cancelledId, 0) === id,
    bytesInUse,
    collectGarbage,
    report: (progress) => post({ kind: 'progress', id, progress }),
  });
  post({ kind: 'answer', id, ...reply });
});
post({ kind: 'ready' });
