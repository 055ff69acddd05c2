import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyse, expectClaimsToHold } from '../support/evaluate.js';

const folder = join(import.meta.dirname, '..', '..', 'examples');

it.each(readdirSync(folder).filter((name) => name.endsWith('.game')))('examples/%s runs with no warning', (name) => {
  const source = readFileSync(join(folder, name), 'utf8');
  expect(analyse(source).problems).toEqual([]);
  expectClaimsToHold(source);
});
