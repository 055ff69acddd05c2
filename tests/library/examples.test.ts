import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyse, expectClaimsToHold } from '../support/evaluate.js';

const folder = join(import.meta.dirname, '..', '..', 'examples');

// The sheet has blanks, and is tested with the marking of folders.
const examples = readdirSync(folder).filter((name) => name.endsWith('.game') && name !== 'sheet.game');

it.each(examples)('examples/%s runs with no warning', (name) => {
  const source = readFileSync(join(folder, name), 'utf8');
  expect(analyse(source).problems).toEqual([]);
  expectClaimsToHold(source);
});
