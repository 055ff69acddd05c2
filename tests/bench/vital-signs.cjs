// Preloaded into a server, to tell its parent on request how much memory and processor time it uses.
const { isMainThread } = require('node:worker_threads');

if (isMainThread) {
  const cpuMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
  let ownMs = 0;
  process.on('message', () => {
    const before = cpuMs();
    globalThis.gc();
    ownMs += cpuMs() - before;
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ megabytes: rss / 2 ** 20, heapMegabytes: heapUsed / 2 ** 20, cpuMs: cpuMs() - ownMs });
  });
}
