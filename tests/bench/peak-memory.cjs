// Preloaded into a measured process, to tell its parent how much memory it used at most.
const { isMainThread } = require('node:worker_threads');

if (isMainThread) process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
