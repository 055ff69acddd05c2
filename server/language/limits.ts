import type { LimitName, SourceProblem } from '../protocol/source-problems.js';

/** Input past one of these is refused before it can exhaust the stack or the memory. */
export const LIMITS: Readonly<Record<LimitName, number>> = {
  file: 2 * 1024 * 1024,
  brackets: 100,
  operators: 2000,
  // The parser's tree takes about 2 kB for each.
  tokens: 500_000,
  digits: 100_000,
  imports: 100,
};

export function pastLimit(limit: LimitName): SourceProblem {
  return { code: 'past-limit', limit, most: LIMITS[limit] };
}
