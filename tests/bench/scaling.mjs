import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { medianOf, timeFile } from './measure.mjs';

/** Each job needs time in proportion to its size, and states an answer known beforehand. */
const JOBS = [
  {
    what: 'heap',
    size: 1_000_000,
    // `isqrt` hides from the engine that the rules repeat, so that it has to go through every heap.
    text: (n) => `game G(n) { take 1..2 if isqrt(n) >= 0 }\nassert grundy(G(${n})) == ${n % 3}`,
  },
  {
    what: 'lines',
    size: 1000,
    text: (n) => Array.from({ length: n }, (_, k) => `assert grundy(Nim(${k}, 5)) == ${k ^ 5}`).join('\n'),
  },
  {
    what: 'cases',
    size: 100_000,
    text: (n) => `assert grundy(Nim(a, b)) == a xor b for a in 1..${n / 100}, b in 1..100`,
  },
];

export function* scalings(runs) {
  const folder = mkdtempSync(join(tmpdir(), 'nimber-bench-'));
  const path = join(folder, 'scaling.game');
  try {
    for (const { what, size, text } of JOBS) {
      const [small, large] = [size, 10 * size].map((n) => {
        writeFileSync(path, text(n));
        return medianOf(runs, () => timeFile(path));
      });
      yield { what, size, small, large };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
