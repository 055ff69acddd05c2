import { expect, test } from 'vitest';
import { PositionNames } from '../../server/boards/bits/position-names.js';

test.each([
  [2, true, 300],
  [2, true, 7000],
  [2, true, 1e9],
  [6, true, 40],
  [1, false, 1e9],
  [5, false, 10],
])('keys of %i words keep one name each (tiles: %s, words below %i)', (width, tiling, range) => {
  const names = new PositionNames(width, tiling);
  const given = new Map<string, number>();
  for (let round = 0; round < 2; round++) {
    let seed = 1;
    for (let i = 0; i < 40_000; i++) {
      const key = Int32Array.from({ length: width }, () => {
        seed = (seed * 48271) % 2147483647;
        return -(seed % range);
      });
      const name = names.nameOf(key, 0);
      if (name !== (given.get(String(key)) ?? name) || String(names.load(name)) !== String(key)) expect.fail(`${key}`);
      given.set(String(key), name);
    }
  }
  expect(new Set(given.values()).size).toBe(given.size);
});
