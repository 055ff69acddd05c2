// The server over thousands of edits, and on a long file.

import { setTimeout as sleep } from 'node:timers/promises';
import { openLive, ordinaryLines } from './live-document.mjs';

const SAMPLES = 5;
const IDLE_MS = 2000;

/** Each gives a line that was never seen before, and what its hint must hold: by Bouton's rule, or by counting. */
const FRESH_LINES = [
  (n) => [`Nim(${n}, 3, 3)`, `Grundy ${n} `],
  (n) => [`game G(a, b) { move self(a - 1, b) if a > 0 and b == ${n} }; grundy(G(7, ${n})) * ${n}`, `"${n}"`],
  (n) => [`def f(k): Int = if k == 0 then ${n} else f(k - 1); f(50)`, `"${n}"`],
  (n) => [`mean({${2 * n} | 0} + Domineering(grid(2, 2)))`, `"${n}"`],
  (n) => [`graph H { ${n} -> A -> B }; grundy(H("A")) * ${n}`, `"${n}"`],
];

/** The server's vital signs after each fifth of the edits, and the processor time that it then uses while idle. */
export async function soak(edits) {
  const document = await openLive(ordinaryLines(20));
  const samples = [];
  for (let edit = 1; edit <= edits; edit++) {
    const [text, expected] = FRESH_LINES[edit % FRESH_LINES.length](1000 + edit);
    document.setLine(10, text);
    await document.untilHints((hints) => hints.get(10)?.includes(expected));
    if (edit % Math.ceil(edits / SAMPLES) === 0) samples.push({ edit, ...(await document.vitalSigns()) });
  }
  await sleep(IDLE_MS);
  const rested = await document.vitalSigns();
  await sleep(IDLE_MS);
  const idle = { ms: IDLE_MS, cpuMs: (await document.vitalSigns()).cpuMs - rested.cpuMs };
  await document.close();
  return { samples, idle };
}

/** From opening a file to the last of its hints, with all of them asked for at each refresh. */
export async function openLongFile(lines) {
  const started = performance.now();
  const document = await openLive(ordinaryLines(lines));
  await document.untilHints(
    (hints) => hints.size === lines && ![...hints.values()].some((text) => /running|computing/.test(text)),
  );
  const wallMs = performance.now() - started;
  const signs = await document.vitalSigns();
  await document.close();
  return { wallMs, ...signs };
}
