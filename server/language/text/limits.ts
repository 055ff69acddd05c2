import type { LimitName, SourceProblem } from '../../protocol/source-problems.js';

/** Input past one of these is refused before it can exhaust the stack or the memory. */
export const LIMITS: Readonly<Record<LimitName, number>> = {
  file: 2 * 1024 * 1024,
  brackets: 100,
  operators: 2000,
  // Reading takes about 2 kB for each token, and 7 kB more for each statement.
  tokens: 100_000,
  'tokens-in-file': 200_000,
  statements: 25_000,
  digits: 100_000,
  imports: 100,
};

export function pastLimit(limit: LimitName): SourceProblem {
  return { code: 'past-limit', limit, most: LIMITS[limit] };
}
