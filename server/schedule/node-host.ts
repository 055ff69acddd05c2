import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { JobSender } from '../program/parcel.js';
import { WORKER_STACK_MEGABYTES, type WorkerSetup } from '../protocol/worker-messages.js';
import type { WorkerHandle, WorkerHost, WorkerListener } from './host.js';

const MEGABYTE = 2 ** 20;

/** Runs each worker in a thread, from the bundle at `workerPath`. */
export function nodeWorkerHost(workerPath: string, givesWay = false): WorkerHost {
  const cores = availableParallelism();
  const machineMegabytes = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / MEGABYTE;
  return {
    parallelism: (megabytes) => Math.max(1, Math.min(cores, Math.floor((0.75 * machineMegabytes) / megabytes))),
    start: (megabytes, listener) => startThread(workerPath, megabytes, givesWay, listener),
  };
}

function startThread(workerPath: string, megabytes: number, givesWay: boolean, listener: WorkerListener): WorkerHandle {
  const setup: WorkerSetup = { cancelledId: new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT), givesWay };
  const cancelledId = new Int32Array(setup.cancelledId);
  const sender = new JobSender();
  const worker = new Worker(workerPath, {
    workerData: setup,
    // The worker stops itself at the limit, and keeps its tables. This cap is only for when it fails to.
    resourceLimits: { stackSizeMb: WORKER_STACK_MEGABYTES, maxOldGenerationSizeMb: Math.ceil(1.5 * megabytes) + 128 },
  });
  worker.on('message', listener.onMessage);
  worker.on('messageerror', (error) => listener.onDeath({ outOfMemory: false, detail: error.message }));
  worker.on('error', (error: NodeJS.ErrnoException) =>
    listener.onDeath({ outOfMemory: error.code === 'ERR_WORKER_OUT_OF_MEMORY', detail: String(error.message) }),
  );
  worker.on('exit', (code) => listener.onDeath({ outOfMemory: false, detail: `exit code ${code}` }));
  return {
    send: (request) => worker.postMessage({ ...request, job: sender.pack(request.job) }),
    cancel: (id) => Atomics.store(cancelledId, 0, id),
    end: () => void worker.terminate(),
  };
}
