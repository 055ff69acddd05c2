import { availableParallelism, totalmem } from 'node:os';
import { type ResourceLimits, Worker } from 'node:worker_threads';
import { JobSender } from '../../program/parcel.js';
import type { WorkerSetup } from '../../protocol/worker-messages.js';
import type { WorkerHandle, WorkerHost, WorkerListener } from '../../schedule/host.js';

const MEGABYTE = 2 ** 20;
/** Values and recursive functions are followed on the call stack. Windows commits all of it when a thread starts. */
const SMALL_STACK_MEGABYTES = 8;
const LARGE_STACK_MEGABYTES = 512;
const YOUNG_HEAP_MEGABYTES = 48;
/** Electron has 4 GB for the heaps of all threads. The rest is for the server's own thread and the quick worker. */
const ELECTRON_POOL_MEGABYTES = 2912;

export interface Machine {
  readonly cores: number;
  readonly megabytes: number;
  readonly isElectron: boolean;
  readonly isWindows: boolean;
}

function thisMachine(): Machine {
  return {
    cores: availableParallelism(),
    megabytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / MEGABYTE,
    isElectron: process.versions.electron !== undefined,
    isWindows: process.platform === 'win32',
  };
}

/** Runs each worker in a thread, from the bundle at `workerPath`. */
export function nodeWorkerHost(workerPath: string, givesWay = false, machine: Machine = thisMachine()): WorkerHost {
  const usable = 0.75 * machine.megabytes;
  const shareOf = (megabytes: number, isDeep: boolean): number => {
    const ofHeap = (oldHeapMegabytes(megabytes, machine) + YOUNG_HEAP_MEGABYTES) / ELECTRON_POOL_MEGABYTES;
    const ofMachine = Math.min(1 / 2, (megabytes + LARGE_STACK_MEGABYTES) / usable);
    return Math.max(machine.isElectron ? ofHeap : 0, machine.isWindows && isDeep ? ofMachine : 0);
  };
  return {
    parallelism: (megabytes) =>
      Math.max(1, Math.floor(Math.min(machine.cores, usable / megabytes, 1 / shareOf(megabytes, false)))),
    shareOf,
    start: (megabytes, listener, isDeep) =>
      startThread(workerPath, givesWay, listener, {
        stackSizeMb: isDeep ? LARGE_STACK_MEGABYTES : SMALL_STACK_MEGABYTES,
        maxOldGenerationSizeMb: oldHeapMegabytes(megabytes, machine),
        maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES,
      }),
  };
}

/** The worker stops itself at its limit, and keeps its tables. This cap is for when it fails to. */
function oldHeapMegabytes(megabytes: number, { isElectron }: Machine): number {
  if (!isElectron) return Math.ceil(1.5 * megabytes) + 128;
  // Two workers with the default limit fill the pool's part exactly.
  return Math.min(Math.ceil(1.25 * megabytes) + 128, ELECTRON_POOL_MEGABYTES - YOUNG_HEAP_MEGABYTES);
}

function startThread(
  workerPath: string,
  givesWay: boolean,
  listener: WorkerListener,
  resourceLimits: ResourceLimits,
): WorkerHandle {
  const setup: WorkerSetup = { cancelledId: new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT), givesWay };
  const cancelledId = new Int32Array(setup.cancelledId);
  const sender = new JobSender();
  const worker = new Worker(workerPath, { workerData: setup, resourceLimits });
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
