// Preloaded into a server, to ruin any worker that is given one of these numbers.
const { parentPort } = require('node:worker_threads');

parentPort?.on('message', (request) => {
  const text = JSON.stringify(request);
  if (text.includes('"666001"')) process.exit(9);
  while (text.includes('"666002"'));
  for (const hoard = []; text.includes('"666003"'); ) hoard.push(new Array(100_000).fill(hoard));
});
