// From an edit to its new hint, as an editor sees it, in a long file with a slow line running.

import { setTimeout as sleep } from 'node:timers/promises';
import { openLive, ordinaryLines } from './live-document.mjs';

const LINES = 200;
const EDITS = 100;
const EDITED_LINE = 100;
const MS_BETWEEN_EDITS = 50;

export async function editLatencies() {
  const document = await openLive(ordinaryLines(LINES).with(0, 'value(Domineering(grid(9, 9)))'));
  await document.untilHints(
    (hints) => hints.size === LINES && [...hints.values()].filter((text) => text.includes('running')).length === 1,
  );

  const latencies = [];
  for (let heap = 1001; heap <= 1000 + EDITS; heap++) {
    await sleep(MS_BETWEEN_EDITS);
    const started = performance.now();
    document.setLine(EDITED_LINE, `Nim(${heap}, 3, 3)`);
    await document.untilHints((hints) => hints.get(EDITED_LINE)?.includes(`Grundy ${heap}`));
    latencies.push(performance.now() - started);
  }
  await document.untilHints((hints) => {
    if (!hints.get(0).includes('running')) throw new Error('The slow line ended before the edits did.');
    return true;
  });
  await document.close();
  return latencies;
}
